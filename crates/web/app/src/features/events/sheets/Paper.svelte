<script lang="ts">
  import { untrack } from 'svelte';
  import { shareLink } from '../../../api/hall';
  import { moment } from '../../../lib/format';
  import Advice from '../../../ui/Advice.svelte';
  import Load from '../../../ui/Load.svelte';
  import Page from '../../../ui/Page.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import { fetchEntries, type EventPage } from '../../../api/events';
  import { LiveEvent } from '../../../api/event-feed.svelte';
  import { staffRole, staffToken } from '../../../person/event-links';
  import { t } from '../../../words';
  import { ShownRound } from '../round.svelte';
  import RoundPicker from '../RoundPicker.svelte';
  import { router } from '../../../routing/router.svelte';
  import { progressInWords } from '../formats';
  import { byName } from '../../../lib/names';
  import { roundInWords } from '../words';
  import ByBoard from './ByBoard.svelte';
  import ByName from './ByName.svelte';
  import Chart from './Chart.svelte';
  import MatchCards from './MatchCards.svelte';
  import { SHEETS, type SheetName } from './names';
  import Sections from './Sections.svelte';
  import Regulations from './Regulations.svelte';
  import Slips from './Slips.svelte';
  import Table from './Table.svelte';

  let { id, first, sheet }: { id: string; first: EventPage; sheet: SheetName } = $props();

  const event = untrack(() => new LiveEvent(id, first));
  const { settings, rounds } = $derived(event.page);
  const category = $derived(settings.categories.findIndex((_, place) => String(place) === router.query('category')));
  const shown = new ShownRound(event);
  const round = $derived(['names', 'boards', 'slips', 'cards'].includes(sheet) ? rounds[shown.number - 1] : undefined);
  const lead = $derived.by(() => {
    if (sheet === 'poster') return settings.venue;
    const when = round ? roundInWords(event.page, round) : progressInWords(event);
    const what = [t(SHEETS[sheet]), settings.categories[category]?.name, when].filter(Boolean).join(' · ');
    return t('events-as-of', { what, time: moment(event.asOf) });
  });
</script>

<Page
  title={settings.name}
  {lead}
  parent={{ href: `/events/${id}${staffRole(id) ? '/desk' : ''}`, label: t('sheets-back') }}
>
  {#snippet actions()}
    {#if round}<RoundPicker count={rounds.length} bind:round={shown.number} />{/if}
    <button class="button primary" onclick={() => print()}>{t('events-print')}</button>
  {/snippet}
  <div class="sheet stack">
    {#if sheet === 'poster'}
      <Load from={() => shareLink(`/events/${id}`)}>
        {#snippet children({ url, advice })}
          <div class="no-print"><Advice text={advice} /></div>
          <!-- On paper, an address that only this computer knows would look as good as any. -->
          <div class={['code stack tight', { 'no-print': !!advice }]}>
            <h2>{t('sheets-scan')}</h2>
            <QrCode text={url} size="20rem" />
            <p>{t('sheets-wifi')} <strong>{url}</strong></p>
          </div>
        {/snippet}
      </Load>
      <Regulations {event} />
    {:else if sheet === 'links'}
      <Load from={() => Promise.all([shareLink(`/events/${id}/me`), fetchEntries(id, staffToken(id))])}>
        {#snippet children([{ url }, entries])}
          <p class="muted no-print">
            {t('sheets-cut-apart')}
          </p>
          <div class="grid" style:--column="9rem">
            {#each byName(entries.map(({ no, token }) => ({ name: event.name(no), token }))) as { name, token } (token)}
              <div class="code keep-together"><QrCode text="{url}#{token}" size="8rem" /><strong>{name}</strong></div>
            {/each}
          </div>
        {/snippet}
      </Load>
    {:else if sheet === 'names'}
      <ByName {event} {round} />
    {:else if sheet === 'boards' || sheet === 'slips' || sheet === 'cards'}
      {const Sheet = $derived({ boards: ByBoard, slips: Slips, cards: MatchCards }[sheet])}
      {#if round}<Sheet {event} {round} />{:else}<p class="muted">{t('sheets-no-round')}</p>{/if}
    {:else if sheet === 'bracket' || sheet === 'grid'}
      {#if rounds.length}<Chart {event} />{:else}<p class="muted">{t('sheets-no-round')}</p>{/if}
    {:else}
      <Sections {settings}>
        {#snippet children(section)}
          <Table {event} name={sheet} {section} category={category < 0 ? undefined : category} />
        {/snippet}
      </Sections>
    {/if}
  </div>
</Page>

<style>
  .code {
    display: grid;
    justify-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media print {
    .sheet :global(.table:not(.cross) :is(th, td)) {
      padding-block: 0.15rem;
    }
    .sheet :global(.split) {
      grid-template-columns: 1fr 1fr;
      font-size: 9pt;
    }
  }
</style>

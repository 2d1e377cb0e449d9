<!-- @component An event as anybody sees it: where its link and its QR code lead. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import type { EventPage } from '../../api/events';
  import { LiveEvent } from '../../api/event-feed.svelte';
  import { ownPlayers, pageOf, staffRole } from '../../person/event-links';
  import { t } from '../../words';
  import Register from './player/Register.svelte';
  import { ShownRound } from './round.svelte';
  import RoundPicker from './RoundPicker.svelte';
  import ByBoard from './sheets/ByBoard.svelte';
  import ByName from './sheets/ByName.svelte';
  import Regulations from './sheets/Regulations.svelte';
  import StandingsTab from './StandingsTab.svelte';
  import { progressInWords } from './formats';
  import Chart from './sheets/Chart.svelte';
  import { chartOf, SHEETS } from './sheets/names';
  import TeamLists from './TeamLists.svelte';
  import { byName } from '../../lib/names';
  import { roundInWords } from './words';

  let { id, first }: { id: string; first: EventPage } = $props();

  const event = untrack(() => new LiveEvent(id, first));
  const { settings, stage, rounds, format, announcement, seats_left, players } = $derived(event.page);
  const OPENING = { registration: 'players', playing: 'pairings', interval: 'standings', finished: 'standings' };
  const chart = $derived(rounds.length ? chartOf(event.page) : undefined);
  const isSession = $derived(format.course === 'session');
  let tab = $derived.by(() => {
    if (chart && !format.teams && stage !== 'finished') return 'chart';
    return isSession && stage === 'playing' ? 'standings' : OPENING[stage];
  });
  let search = $state('');
  const round = new ShownRound(event);
  const shown = $derived(rounds[round.number - 1]);
  const own = $derived(byName(ownPlayers(id)));
  const isOpen = $derived(settings.self_registration && stage !== 'finished' && (!chart || format.teams));
</script>

<Page
  title={settings.name}
  lead={[progressInWords(event), isSession && !settings.online && t('event-setup-on-boards'), settings.venue]
    .filter(Boolean)
    .join(' · ')}
  parent={{ href: '/events', label: t('events-title') }}
>
  {#snippet actions()}
    {#each own as player (player.token)}
      <a class="own button primary" href={pageOf(player)}>{own.length > 1 ? player.name : t('events-my-page')}</a>
    {/each}
    {#if staffRole(id)}<a class="button" href="/events/{id}/desk">{t('events-desk')}</a>{/if}
  {/snippet}
  <ConnectionNotice state={event.connection} />
  {#if announcement}<p class="notice info">{announcement}</p>{/if}
  {#if isOpen}
    <details class="panel" open={stage === 'registration' && !own.length}>
      <summary class={{ 'button primary': isSession && stage === 'playing' && !own.length }}>
        {own.length
          ? t('events-register-other')
          : stage === 'registration'
            ? t('events-register-to-play')
            : isSession
              ? t('session-join')
              : t('events-register-late')}
      </summary>
      <Register {id} {settings} teams={format.teams} seats={seats_left} />
    </details>
  {/if}
  <Tabs
    label={t('events-tournament')}
    tabs={[
      ...(chart ? [{ value: 'chart', label: t(SHEETS[chart]) }] : []),
      ...(rounds.length
        ? [
            { value: 'pairings', label: isSession ? t('session-games') : t('events-pairings') },
            { value: 'standings', label: t('events-standings') },
          ]
        : []),
      { value: 'players', label: t('events-players-count', { count: players.length }) },
      { value: 'rules', label: t('common-rules') },
    ]}
    bind:value={tab}
  >
    {#if tab === 'standings'}
      <StandingsTab {event} />
    {:else if tab === 'rules'}
      <Regulations {event} />
    {:else if tab === 'chart'}
      <Chart {event} />
    {:else if tab === 'players' && format.teams}
      <TeamLists {event} />
    {:else}
      <div class="row nowrap">
        <input
          type="search"
          placeholder={t('events-find-name')}
          aria-label={t('events-find-name')}
          bind:value={search}
        />
        {#if tab === 'pairings' && !isSession}<RoundPicker count={rounds.length} bind:round={round.number} />{/if}
      </div>
      {#if tab === 'pairings' && shown}
        {#if !isSession}<p class="muted">{roundInWords(event.page, shown)}</p>{/if}
        <ByBoard {event} round={shown} {search} />
      {:else}
        <ByName {event} round={stage === 'playing' && !isSession ? event.latest : undefined} {search} />
      {/if}
    {/if}
  </Tabs>
</Page>

<style>
  .own {
    overflow-wrap: anywhere;
  }
</style>

<!-- @component Where the staff run an event. What to do next is always on top. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalise } from '../../../lib/format';
  import { router } from '../../../routing/router.svelte';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import ErrorState from '../../../ui/ErrorState.svelte';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import type { EventPage } from '../../../api/events';
  import { t } from '../../../words';
  import { SettingsForm } from '../setup/form.svelte';
  import Setup from '../setup/Setup.svelte';
  import StandingsTab from '../StandingsTab.svelte';
  import { progressInWords } from '../formats';
  import Chart from '../sheets/Chart.svelte';
  import { chartOf, SHEETS } from '../sheets/names';
  import ArbiterTab from './ArbiterTab.svelte';
  import { Desk, type Tab } from './desk.svelte';
  import Dialogs from './Dialogs.svelte';
  import HallTab from './HallTab.svelte';
  import KeepLink from './KeepLink.svelte';
  import Log from './Log.svelte';
  import Mail from './Mail.svelte';
  import NextStep from './NextStep.svelte';
  import Players from './Players.svelte';
  import RoundTab from './RoundTab.svelte';
  import TeamsTab from './TeamsTab.svelte';

  let { id, token, first }: { id: string; token: string; first: EventPage } = $props();

  const desk = untrack(() => new Desk(id, first, token));
  const { settings, stage, rounds, format } = $derived(desk.page);
  const chart = $derived(chartOf(desk.page));

  /** A cell of the grid leads an arbiter to its result, and anybody else to its round. */
  function pick(round: number, board?: number): void {
    if (board && desk.arbitrates)
      desk.dialog = { kind: settings.online && desk.isOpen(round) ? 'board' : 'result', round, board };
    else [desk.shown, desk.tab] = [round, 'round'];
  }

  const tabs = $derived.by(() => {
    const hasRounds = rounds.length > 0;
    const all: { value: Tab; label: string; shown: boolean; count?: number }[] = [
      {
        value: 'round',
        label: format.course === 'session' ? t('session-games') : t('events-round'),
        shown: hasRounds || !!desk.staff.draft,
      },
      { value: 'chart', label: t(SHEETS[chart ?? 'grid']), shown: !!chart && hasRounds },
      { value: 'teams', label: t('formats-teams'), shown: format.teams },
      { value: 'players', label: t('desk-players'), shown: true },
      {
        value: 'arbiter',
        label: t('desk-arbiter'),
        shown: desk.arbitrates && hasRounds,
        count: desk.staff.calls.length,
      },
      { value: 'standings', label: t('events-standings'), shown: hasRounds },
      { value: 'hall', label: t('desk-share'), shown: true },
      { value: 'setup', label: t('desk-set-up'), shown: desk.organises },
      { value: 'log', label: t('desk-log'), shown: desk.arbitrates },
    ];
    return all.filter(({ shown }) => shown);
  });
  desk.tab = untrack(() => (router.query('tab') as Tab | null) ?? (stage === 'finished' ? 'standings' : 'round'));
  const tab = $derived(tabs.some(({ value }) => value === desk.tab) ? desk.tab : 'players');
  $effect(() => {
    const address = `${location.pathname}?tab=${tab}`;
    untrack(() => router.go(address, { replace: true }));
  });

  // Kept here, so that it hears of changes while another tab is shown.
  const form = new SettingsForm(desk);
</script>

{#if desk.refusal}
  <ErrorState error={desk.refusal} />
{:else}
  <Page
    title={settings.name}
    lead={t('desk-lead', {
      role: capitalise(t(`events-role-${desk.staff.actor.role}`)),
      stage: progressInWords(desk),
    })}
    parent={{ href: `/events/${id}`, label: t('desk-public-page') }}
  >
    <ConnectionNotice state={desk.connection} />
    {#if form.unsaved && tab !== 'setup'}<p class="notice warning">{t('desk-unsaved')}</p>{/if}
    <NextStep {desk} />
    {#if desk.organises}<KeepLink {id} name={settings.name} {token} />{/if}
    <Tabs label={t('events-desk')} {tabs} bind:value={() => tab, (next) => (desk.tab = next)}>
      {#if tab === 'round'}
        <RoundTab {desk} />
      {:else if tab === 'chart'}
        <Chart event={desk} onpick={pick} />
      {:else if tab === 'teams'}
        <TeamsTab {desk} />
      {:else if tab === 'players'}
        <Players {desk} />
      {:else if tab === 'arbiter'}
        <ArbiterTab {desk} />
      {:else if tab === 'standings'}
        <StandingsTab event={desk} />
      {:else if tab === 'hall'}
        <HallTab {desk} />
      {:else if tab === 'setup'}
        <Setup {desk} {form} />
      {:else}
        <Log {desk} />
      {/if}
    </Tabs>
    {#if desk.staff.mail && tab !== 'hall'}<Mail {desk} whole={false} />{/if}
  </Page>
  <Dialogs {desk} />
{/if}

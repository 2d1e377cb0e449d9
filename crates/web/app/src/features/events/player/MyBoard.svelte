<script lang="ts" module>
  /** The first opponent that a player was shown in each round, while this page has been open. */
  const firstShown: Record<string, string> = {};
</script>

<script lang="ts">
  import type { Schema } from '../../../api/client';
  import { moment } from '../../../lib/format';
  import type { PlayerPage, Result } from '../../../api/events';
  import type { Feed } from '../../../api/event-feed.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import type { Outbox } from '../outbox.svelte';
  import { clockInWords, periodsOf, RESULTS } from '../words';
  import { legInWords } from '../formats';

  let { feed, outbox, seat }: { feed: Feed<PlayerPage>; outbox: Outbox; seat: Schema<'Appointment'> } = $props();

  const { table, round, opponent, plan } = $derived(seat);
  const { player, settings, has_called, paused, seat: online } = $derived(feed.page);
  const white = $derived(seat.colour === 'white');
  const isChanged = $derived.by(() => {
    if (table.leg || table.result || !['swiss', 'nights'].includes(feed.page.format.course)) return false;
    return (firstShown[`${feed.id} ${player.no} ${round}`] ??= opponent ?? '') !== (opponent ?? '');
  });
  const isCurrent = $derived(round === feed.page.rounds_paired || !!table.online);
  const minutesToGo = $derived(Math.ceil((table.starts - feed.now) / 60_000));
  const isDue = $derived(!table.result && (!isCurrent || minutesToGo <= 0 || !!table.reports?.length));
  const options = $derived<[Result, string][]>([
    [white ? '1-0' : '0-1', t('events-i-won')],
    ['1/2-1/2', t('events-draw')],
    [white ? '0-1' : '1-0', t('events-i-lost')],
  ]);
  const unsent = $derived(
    outbox.waiting
      .map(({ command }) => command)
      .filter((command) => command.command === 'report')
      .findLast((report) => report.round === round && report.board === table.board),
  );
  const mine = $derived(table.reports?.find(({ by }) => by.role === 'player' && by.no === player.no)?.result);
  const clock = $derived.by(() => {
    const names = [player.person.name, opponent ?? ''];
    const [whiteName = '', blackName = ''] = white ? names : names.reverse();
    const then = periodsOf(plan)
      .map(({ after, minutes }) => `${after}:${minutes}`)
      .join();
    return `/clock?minutes=${plan.minutes}&increment=${plan.increment}${then && `&then=${then}`}&white=${encodeURIComponent(whiteName)}&black=${encodeURIComponent(blackName)}`;
  });

  function report(result: Result): void {
    const players = [table.white, table.black ?? 0];
    outbox.queue(
      { command: 'report', round, board: table.board, result, players },
      t('events-parcel-result', { result: RESULTS[result] }),
    );
  }

  const call = (wants_observer: boolean): void => void outbox.tell({ command: 'call', wants_observer });
</script>

<section class="panel stack" aria-label={t('events-your-game')}>
  {#if isChanged}<p class="notice warning" role="alert">{t('events-pairing-changed')}</p>{/if}
  {#if !opponent}
    <h2>{t(table.result ? 'formats-seat-opposite-empty' : 'events-you-have-bye', { round })}</h2>
    {#if round <= settings.late_rounds}<p class="muted">
        {t('events-stay-near')}
      </p>{/if}
  {:else}
    <div>
      {#if feed.page.format.course !== 'session'}<p class="label">
          {[t('events-round-number', { round }), legInWords(table)].filter(Boolean).join(' · ')}
        </p>{/if}
      <p class="where">
        {t('events-board-number', { board: table.board })}
        <span class={['colour', { white }]}>{white ? t('common-white') : t('common-black')}</span>
      </p>
      <p>
        <Marked code="events-against" data={{ opponent }} />
        {seat.opponent_rating ? `(${seat.opponent_rating})` : ''}
        {seat.opponent_team ? `· ${seat.opponent_team}` : ''}
      </p>
      {#if table.leg?.kind === 'armageddon'}<p class="muted">{t('event-setup-armageddon-note')}</p>{/if}
    </div>
    {#if table.result}
      <p class="notice good"><Marked code="events-result-saved" data={{ result: RESULTS[table.result] }} /></p>
    {:else if !isCurrent}
      <p>{clockInWords(plan)}</p>
    {:else}
      <p>
        <Marked
          code={minutesToGo > 0 && minutesToGo < 120 ? 'events-starts-soon' : 'events-starts'}
          data={{ time: moment(table.starts), minutes: minutesToGo, clock: clockInWords(plan) }}
        />
        {#if seat.late_after && feed.now < seat.late_after}
          <br /><span class="muted small">{t('events-be-there', { time: moment(seat.late_after) })}</span>
        {/if}
      </p>
    {/if}
    {#if seat.ruling}<p class="notice info">{t('events-ruling', { ruling: seat.ruling })}</p>{/if}
    {#if paused}<p class="notice warning">{t('events-play-stopped', { reason: paused })}</p>{/if}
    {#if table.observer}<p class="muted">{t('events-observes-game', { name: table.observer })}</p>{/if}
    {#if online && table.online && !table.result}
      <a class="button primary" href="/game/{online.game}#{online.token}">{t('events-go-to-game')}</a>
    {:else if table.ruled}
      <p class="muted small">{t('events-ruling-final')}</p>
    {:else if !table.online}
      <svelte:element this={isDue ? 'div' : 'details'}>
        <svelte:element this={isDue ? 'p' : 'summary'} class="label">
          {table.result ? t('events-is-wrong') : t('events-report')}
        </svelte:element>
        <div class="row nowrap">
          {#each options as [result, label] (result)}
            <button
              class="button grow"
              aria-pressed={(unsent?.result ?? mine) === result}
              onclick={() => report(result)}
            >
              {label}
            </button>
          {/each}
        </div>
      </svelte:element>
      {#if unsent}
        <p class="notice warning">{t('events-waiting-to-send')}</p>
      {:else if table.disputed}
        <p class="notice warning">{t('events-reports-differ')}</p>
      {:else if table.reports?.length}
        <p class="notice info">
          {mine ? t('events-report-sent') : t('events-report-too')}
        </p>
      {/if}
    {/if}
    {#if !table.result}
      <div class="row fill">
        {#if !table.online}<a class="button small" href={clock}>{t('events-chess-clock')}</a>{/if}
        {#if isCurrent}<button class="button small" onclick={() => call(false)}>{t('events-call')}</button>{/if}
        {#if isCurrent && !table.observer}<button class="button small" onclick={() => call(true)}>
            {t('events-ask-observer')}
          </button>{/if}
      </div>
    {/if}
    {#if has_called}<p class="notice info">{t('events-called')}</p>{/if}
  {/if}
</section>

<style>
  section {
    border-color: var(--accent);
  }
  .where {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font: 600 2.4rem var(--font-display);
  }
  .colour {
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: #1c1c1a;
    color: #fff;
    font-size: 1.3rem;
  }
  .white {
    background: #fff;
    color: #1c1c1a;
  }
</style>

<!-- @component For a wall: names and seats during a round, the standings after it, and any bracket or grid. Its pages turn by themselves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shareLink } from '../../../api/hall';
  import { moment } from '../../../lib/format';
  import { range } from '../../../lib/lists';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import type { EventPage } from '../../../api/events';
  import { LiveEvent } from '../../../api/event-feed.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import { progressInWords } from '../formats';
  import { liveStandings, liveTables } from '../standings.svelte';
  import { planOf, roundInWords } from '../words';
  import Chart from './Chart.svelte';
  import Fitted from './Fitted.svelte';
  import { chartOf } from './names';
  import { entryLines, seatLines, sessionLines, standingLines, teamLines } from './wall';

  let { id, first }: { id: string; first: EventPage } = $props();

  const PAGE_MS = 10_000;
  const event = untrack(() => new LiveEvent(id, first));
  const standings = liveStandings(event);
  const tables = untrack(() => first.format.teams) ? liveTables(event) : undefined;
  const link = untrack(() => shareLink(`/events/${id}`));
  const { settings, stage, rounds, round, format, announcement } = $derived(event.page);
  const starts = $derived(
    stage === 'playing' ? event.latest?.starts : stage !== 'finished' && planOf(settings, round + 1).starts,
  );

  const showsStandings = $derived(stage === 'interval' || stage === 'finished');

  const hasChart = $derived(!!chartOf(event.page) && rounds.length > 0);

  const lines = $derived.by(() => {
    if (stage === 'registration') return entryLines(event);
    if (format.course === 'session') return sessionLines(event);
    if (showsStandings && format.teams) return teamLines(event, tables?.value ?? []);
    if (showsStandings) return standingLines(event, standings.value ?? []);
    // A round that nobody is playing has no seats to find.
    return hasChart && !event.latest?.boards.some(({ black, result }) => black && !result) ? [] : seatLines(event);
  });

  let width = $state(0);
  let height = $state(0);
  const rowHeight = $derived(Math.max(30, width / 40));
  const columns = $derived(width > 800 ? 2 : 1);
  const rows = $derived(Math.max(1, Math.floor(height / rowHeight)));
  const listPages = $derived(Math.ceil(lines.length / (rows * columns)));
  const pages = $derived(Math.max(1, listPages + Number(hasChart)));
  const page = $derived(Math.floor(event.now / PAGE_MS) % pages);
  const showsChart = $derived(hasChart && page >= listPages);
</script>

<svelte:head><title>{settings.name} · chesshall</title></svelte:head>

<div class="wall">
  <header class="row spread nowrap">
    <div class="grow">
      <h1>{settings.name}</h1>
      <p>
        {#if stage === 'playing' && (showsChart || format.course === 'session')}
          {progressInWords(event)}
        {:else if stage === 'playing' && event.latest}
          {roundInWords(event.page, event.latest)}
        {:else}
          {progressInWords(event)}
          {#if stage === 'registration' && settings.self_registration}· {t('sheets-scan-to-register')}{/if}
          {#if starts}· <Marked code="sheets-next-start" data={{ time: moment(starts) }} />{/if}
        {/if}
      </p>
    </div>
    <div class="code row nowrap">
      <p class="muted time">
        {moment(event.now)}{#if pages > 1}<br />{t('sheets-page', { page: page + 1, pages })}{/if}
      </p>
      {#await link then { url }}<QrCode text={url} size={stage === 'registration' ? '34vmin' : '16vmin'} />{/await}
    </div>
  </header>
  <ConnectionNotice state={event.connection} />
  {#if announcement}<p class="notice info">{announcement}</p>{/if}
  {#if showsStandings && !standings.value}<Spinner />{/if}
  <div class="columns" bind:clientWidth={width} bind:clientHeight={height} style:--row="{rowHeight}px">
    {#if showsChart}<Fitted><Chart {event} /></Fitted>{/if}
    {#each range(showsChart ? 0 : columns) as column (column)}
      {const from = $derived((page * columns + column) * rows)}
      <ul class="plain-list grow">
        {#each lines.slice(from, from + rows) as [figure, name, remark], index (index)}
          {#if name === undefined}
            <li class="heading"><strong class="truncate">{figure}</strong></li>
          {:else}
            <li><b>{figure}</b><strong class="truncate">{name}</strong><span class="truncate">{remark}</span></li>
          {/if}
        {/each}
      </ul>
    {/each}
  </div>
</div>

<style>
  .wall {
    display: flex;
    flex-direction: column;
    gap: 1vmin;
    height: 100dvh;
    padding: 2vmin 3vmin;
    font-size: max(1rem, 3vmin);
  }
  h1 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.8em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .code {
    flex: none;
  }
  .time {
    text-align: right;
    white-space: nowrap;
  }
  .columns {
    display: flex;
    flex: 1;
    gap: 3vmin;
    min-height: 0;
    overflow: hidden;
    font-size: calc(var(--row) * 0.56);
  }
  li {
    display: grid;
    grid-template-columns: 2em 1fr 1.15fr;
    align-items: center;
    gap: 0.6em;
    height: var(--row);
    padding-inline: 0.3em;
  }
  li:nth-child(odd) {
    background: var(--sunken);
  }
  li.heading {
    grid-template-columns: minmax(0, 1fr);
    background: var(--accent-soft);
    text-align: center;
    white-space: pre;
  }
  b {
    color: var(--accent);
    font-size: 1.15em;
    text-align: right;
  }
</style>

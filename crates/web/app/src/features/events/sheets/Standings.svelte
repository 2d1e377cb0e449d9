<!-- @component The standings with each tie-break's sum, or the crosstable. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { fetchChoices } from '../../../api/events';
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import { locale } from '../../../words/language';
  import { liveStandings } from '../standings.svelte';
  import Status from '../Status.svelte';
  import { score } from '../../../lib/format';
  import { share } from '../words';
  import { seatsOf } from './seats';

  interface Props {
    event: LiveEvent;
    section: number;
    /** Only its players are shown, with their ranks among everybody. */
    category?: number;
    cross: boolean;
  }
  let { event, section, category, cross }: Props = $props();

  let withSums = $state(false);
  const standings = liveStandings(untrack(() => event));
  const names = fetchChoices().catch(() => undefined);
  const isShown = (line: { no: number; section: number }): boolean =>
    line.section === section && (category === undefined || !!event.player(line.no)?.categories.includes(category));
  const lines = $derived(standings.value?.filter(isShown) ?? []);
  const drawn = new Gradual(() => lines);
  const isNightly = $derived(event.page.format.course === 'nights');
  const rows = $derived(Object.fromEntries(lines.map(({ no }, index) => [no, index + 1])));
  const rounds = $derived(event.page.rounds.map(seatsOf));
  const codes = $derived(lines[0]?.tiebreaks.map(({ tiebreak }) => tiebreak) ?? []);
  const BYES: Record<string, string> = { 'half-bye': '½', 'full-bye': '1', 'forfeit-win': '+' };

  /** A sum without its total, and with its numbers written as points are. */
  const termsOf = (sum: string): string => sum.replace(/\s*=[^=]*$/, '').replace(/\d+\.\d+/g, (term) => score(+term));

  function cell(no: number, index: number): string {
    const seat = rounds[index]?.get(no);
    if (!seat && isNightly) return '';
    if (!seat) return BYES[event.player(no)?.byes.find(({ round }) => round === index + 1)?.outcome ?? ''] ?? '';
    if (!seat.opponent) return t('sheets-cell-bye');
    return `${rows[seat.opponent]}${t(seat.white ? 'sheets-cell-white' : 'sheets-cell-black')}${seat.board.result ? share(seat.board.result, seat.white) : '…'}`;
  }
</script>

{#if standings.error}<p class="notice warning">{standings.error}</p>{/if}
{#if !cross && codes.length}<div class="phone no-print small">
    <Toggle label={t('sheets-show-sums')} bind:checked={withSums} />
  </div>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (so that a keyboard can scroll it) -->
<div
  class="table-scroll"
  role="region"
  aria-label={cross ? t('events-crosstable') : t('events-standings')}
  tabindex="0"
>
  <table class={['table', { cross, withSums }]}>
    <thead>
      <tr>
        <th class="slim">{cross ? t('sheets-row') : t('sheets-rank')}</th><th>{t('common-name')}</th>
        {#if cross}{#each rounds.keys() as index (index)}<th class="numeric">{index + 1}</th>{/each}{/if}
        <th class="numeric">{t('events-points-column')}</th>
        {#each codes as code (code)}<th class={cross ? 'numeric' : 'tiebreak'}>{code}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each drawn.rows as { no, rank, points, tiebreaks }, row (no)}
        {const tied = $derived([lines[row - 1], lines[row + 1]].some((other) => other?.rank === rank))}
        <tr>
          <td>{cross ? row + 1 : `${rank}${tied ? '=' : ''}`}</td>
          <th class="person">
            {event.name(no)}
            {#if !cross}<Status player={event.player(no)} />{/if}
          </th>
          {#if cross}{#each rounds.keys() as index (index)}<td class="numeric">{cell(no, index)}</td>{/each}{/if}
          <td class="numeric">
            <strong>
              {isNightly
                ? points.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
                : score(points)}
            </strong>
          </td>
          {#each tiebreaks as { tiebreak, value, sum } (tiebreak)}
            <td class={cross ? 'numeric' : 'tiebreak'}>
              {score(value)}
              {#if !cross && sum.includes('=')}<span class="sum muted">= {termsOf(sum)}</span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if !standings.value && !standings.error}<Spinner />{/if}
<p class="muted small">
  {#await names then choices}
    {#each choices?.tiebreaks.filter(({ code }) => codes.includes(code)) ?? [] as { code, name } (code)}{t(
        'sheets-tiebreak-key',
        { code, name },
      )}&nbsp;{/each}
  {/await}
  {cross
    ? t('sheets-crosstable-key')
    : codes.length
      ? t('sheets-standings-key')
      : t(`formats-ranked-${event.page.format.teams ? 'teams' : event.page.format.course}`)}
</p>

<style>
  .sum {
    font-size: 0.75rem;
  }
  .table .tiebreak {
    padding-left: var(--space-4);
  }
  .phone {
    display: none;
  }
  .person {
    min-width: 8rem;
  }
  .cross .person {
    white-space: normal;
  }
  @media screen and (width <= 40rem) {
    .phone {
      display: block;
    }
    .tiebreak {
      white-space: nowrap;
    }
    .table:not(.withSums) .tiebreak {
      padding-left: var(--space-1);
      text-align: right;
    }
    .table:not(.withSums) .sum {
      display: none;
    }
  }
  .cross {
    font-size: 0.875rem;
    white-space: nowrap;
  }
  @media print {
    .cross {
      font-size: 7.5pt;
    }
    .cross :is(th, td) {
      padding: 0.15rem;
    }
    .person {
      min-width: 5rem;
    }
  }
</style>

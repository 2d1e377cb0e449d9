<!-- @component A knockout's ties from the first round to the final, with the places that are still to be filled. -->
<script lang="ts">
  import type { Match } from '../../../api/events';
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import { range } from '../../../lib/lists';
  import { t } from '../../../words';
  import { score } from '../../../lib/format';
  import { legInWords } from '../formats';

  let { event, section }: { event: LiveEvent; section: number } = $props();

  /** The winners of slots 2n and 2n + 1 meet at slot n. */
  const FINAL = 1;
  const THIRD_PLACE = 0;
  const ties = $derived(
    new Map(
      event.page.rounds
        .flatMap(({ matches }) => matches)
        .flatMap((tie) => (tie.slot != null && event.sectionOf(tie.white) === section ? [[tie.slot, tie]] : [])),
    ),
  );
  const depth = $derived(Math.floor(Math.log2(Math.max(FINAL, ...ties.keys()))));
  const hasThirdPlace = $derived(ties.has(THIRD_PLACE) || (event.page.settings.knockout.third_place && depth > 0));

  /** The play-off that a level tie waits for, in words. */
  function playOff(tie: Match | undefined): string {
    const round = event.page.rounds.find(({ matches }) => tie && matches.includes(tie));
    const board = round?.boards.find(({ leg, result }) => leg?.match === tie?.match && !result);
    return board ? legInWords(board) : '';
  }

  function title(level: number): string {
    const named = [t('formats-final'), t('formats-semi-finals'), t('formats-quarter-finals')];
    return named[level] ?? t('formats-last', { count: 2 ** (level + 1) });
  }

  /** The two who meet at a slot, or who will as things stand, in the order of the ties that they come from. */
  function players(slot: number): (number | null | undefined)[] {
    const tie = ties.get(slot);
    const loser = (semi?: Match): number | null | undefined =>
      semi?.winner && (semi.winner === semi.white ? semi.black : semi.white);
    const due =
      slot === THIRD_PLACE
        ? [2, 3].map((semi) => loser(ties.get(semi)))
        : [2 * slot, 2 * slot + 1].map((from) => ties.get(from)?.winner);
    if (!tie) return due;
    return due[1] === tie.white || (tie.black && due[0] === tie.black)
      ? [tie.black, tie.white]
      : [tie.white, tie.black];
  }
</script>

{#snippet box(slot: number)}
  {const tie = $derived(ties.get(slot))}
  <div class="tie">
    {#each players(slot) as no, side (side)}
      <p class={{ through: no && no === tie?.winner, out: no && tie?.is_over && no !== tie.winner }}>
        <span class="truncate">{no ? event.name(no) : tie ? t('events-bye') : ''}</span>
        {#if tie?.black && no && (tie.is_over || tie.score.some(Boolean))}
          <span>{score(tie.score[no === tie.white ? 0 : 1] ?? 0)}</span>
        {/if}
      </p>
    {/each}
    {#if playOff(tie)}<p class="play-off">{playOff(tie)}</p>{/if}
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (so that a keyboard can scroll it) -->
<div class="table-scroll" role="region" aria-label={t('formats-bracket')} tabindex="0">
  <div class="bracket">
    {#each range(depth + 1).reverse() as level (level)}
      <section>
        <h2>{title(level)}</h2>
        <ol class="plain-list">
          {#each range(2 ** level) as place (place)}<li>{@render box(2 ** level + place)}</li>{/each}
        </ol>
      </section>
    {/each}
  </div>
</div>
{#if hasThirdPlace}
  <section class="third">
    <h2>{t('formats-third-place')}</h2>
    {@render box(THIRD_PLACE)}
  </section>
{/if}

<style>
  .bracket {
    display: flex;
  }
  .bracket section {
    display: flex;
    flex: 1 0 10.5em;
    flex-direction: column;
    min-width: 0;
    max-width: 20em;
  }
  h2 {
    margin-bottom: 0.4em;
    color: var(--muted);
    font-size: 0.85em;
  }
  ol {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding: 0.25em 1.4em 0.25em 0;
  }
  /* Each pair of ties is joined by a line, from which another leads to the next. */
  section:not(:last-child) li::after,
  section:not(:first-child) li::before {
    position: absolute;
    width: 0.7em;
    border: 0 solid var(--line-strong);
    content: '';
  }
  section:not(:last-child) li::after {
    right: 0.7em;
    height: 50%;
    border-right-width: 1px;
  }
  section:not(:last-child) li:nth-child(odd)::after {
    top: 50%;
    border-top-width: 1px;
  }
  section:not(:last-child) li:nth-child(even)::after {
    top: 0;
    border-bottom-width: 1px;
  }
  section:not(:first-child) li::before {
    top: 50%;
    left: -0.7em;
    border-top-width: 1px;
  }
  .tie {
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    break-inside: avoid;
  }
  .tie p {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    min-height: 1.75em;
    padding: 0.1em 0.5em;
  }
  .tie p + p {
    border-top: 1px solid var(--line);
  }
  .through {
    background: var(--accent-soft);
    font-weight: 650;
  }
  .play-off {
    background: var(--warning-soft);
    font-size: 0.8em;
  }
  .out {
    color: var(--muted);
  }
  .third {
    max-width: 18.6em;
  }
</style>

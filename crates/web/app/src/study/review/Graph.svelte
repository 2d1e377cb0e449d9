<!-- @component White's chances through a game, with a dot on each mistake. A press or a drag goes to that move. -->
<script lang="ts">
  import type { Layout } from '../../board/types';
  import { t } from '../../words';
  import { evaluationWords, JUDGEMENTS, numbered } from '../words';
  import type { Judged } from './findings';

  interface Props {
    layout: Layout;
    /** The whole line. Moves without a verdict leave a gap. */
    moves: readonly Judged[];
    /** How many of the moves have been played. */
    ply: number;
    onpick: (ply: number) => void;
  }
  let { layout, moves, ply, onpick }: Props = $props();

  const x = (at: number): number => (100 * at) / moves.length;
  const y = (chances: number): number => 94 - 88 * chances;
  /** One strip for each judged move, in a single path so that no seams show. */
  function strips(top: (chances: number) => number): string {
    const strip = ({ verdict }: Judged, at: number): string =>
      verdict ? `M${x(at)} 100V${top(verdict.before.chances)}L${x(at + 1)} ${top(verdict.after.chances)}V100Z` : '';
    return moves.map(strip).join('');
  }

  const words = $derived.by(() => {
    const node = moves[ply - 1];
    const value = node?.verdict?.after ?? moves[ply]?.verdict?.before;
    const place = node ? numbered(node, moves[0], layout) : t('study-start');
    return value ? t('study-graph-point', { place, words: evaluationWords(value, layout) }) : place;
  });
</script>

<div class="graph">
  <svg aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="black" d={strips(() => 0)} />
      <path class="white" d={strips(y)} />
    </svg>
    <line class="level" x2="100%" y1="50%" y2="50%" />
    <line class="now" x1="{x(ply)}%" x2="{x(ply)}%" y2="100%" />
    {#each moves as { verdict }, index (index)}
      {#if verdict?.judgement}
        <circle
          cx="{x(index + 1)}%"
          cy="{y(verdict.after.chances)}%"
          r="4"
          fill={JUDGEMENTS[verdict.judgement].colour}
        />
      {/if}
    {/each}
  </svg>
  <input
    type="range"
    max={moves.length}
    aria-label={t('study-graph')}
    aria-valuetext={words}
    bind:value={() => ply, onpick}
  />
</div>

<style>
  .graph {
    position: relative;
    height: 4rem;
    outline: 1px solid var(--line-strong);
    border-radius: 2px;
    background: var(--sunken);
  }
  .graph:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .graph > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }
  input {
    appearance: none;
    opacity: 0;
    cursor: pointer;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    appearance: none;
    width: 1px;
    height: 4rem;
  }
  input::-moz-range-thumb {
    width: 1px;
  }
  .black {
    fill: var(--black-side);
  }
  .white {
    fill: var(--white-side);
  }
  .level {
    stroke: #888;
    stroke-dasharray: 2 3;
  }
  .now {
    stroke: var(--brass);
    stroke-width: 2;
  }
  circle {
    stroke: #fff;
    stroke-width: 1.5;
  }
</style>

<!-- @component The shares of White's wins, the draws and Black's wins among some games. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import { sideName } from '../../board/sides';
  import type { Notation } from '../../board/types';
  import { t } from '../../words';

  let { results, notation }: { results: Schema<'ExploredResults'>; notation?: Notation } = $props();

  /** A narrower part has no room for its number. */
  const LEAST_LABELLED = 15;

  const percent = (games: number): number =>
    Math.round((100 * games) / (results.white + results.draws + results.black));
  const label = $derived(
    t('explorer-results-in-words', {
      white: sideName('white', notation),
      black: sideName('black', notation),
      wins: percent(results.white),
      draws: percent(results.draws),
      losses: percent(results.black),
    }),
  );
</script>

<div class="numeric" role="img" aria-label={label}>
  {#each ['white', 'draws', 'black'] as const as part (part)}
    <span class={part} style:flex-grow={results[part]}>
      {percent(results[part]) < LEAST_LABELLED ? '' : `${percent(results[part])}%`}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    height: 1.25rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.3rem;
    font-size: 0.75rem;
    line-height: 1.15rem;
    text-align: center;
  }
  span {
    flex-basis: 0;
    overflow: hidden;
  }
  .white {
    background: #fffdf6;
    color: #23271f;
  }
  .draws {
    background: #b5b5ac;
    color: #23271f;
  }
  .black {
    background: #23272b;
    color: #f4ecd8;
  }
</style>

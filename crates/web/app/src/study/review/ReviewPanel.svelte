<!-- @component A review: its progress, its graph, and each side's mistakes. -->
<script lang="ts">
  import type { Side } from '../../board/types';
  import { t } from '../../words';
  import ErrorCounts from './ErrorCounts.svelte';
  import Summary from './Summary.svelte';
  import Graph from './Graph.svelte';
  import type { Review } from './review.svelte';
  import type { Study } from '../study.svelte';

  let { study, review, onpractise }: { study: Study; review: Review; onpractise: (side: Side) => void } = $props();

  const { moves, judged, phase, error } = $derived(review);
  /** In a variation, the place where it left the main line. */
  const ply = $derived(study.tree.path(study.current).filter((id, at) => study.mainLine[at] === id).length);
  const layout = $derived(study.source.layout);

  const goTo = (to: number): void => void (study.current = study.mainLine[to - 1] ?? null);
</script>

{#if phase !== 'stopped' || error || judged > 0}
  <section class="stack tight" aria-label={t('study-review')}>
    <Graph {layout} {moves} {ply} onpick={goTo} />
    {#if judged > 0}
      <ErrorCounts {layout} {moves} {ply} onpick={goTo} />
      {#if !review.unfinished}<Summary {study} {moves} {onpractise} />{/if}
    {/if}
    {#if error}
      <p class="notice warning small" role="alert">{error}</p>
    {:else if phase === 'waiting'}
      <p class="notice info small" role="status">
        {t('study-review-waits', { count: moves.length - judged })}
      </p>
    {/if}
    {#if phase !== 'stopped'}
      <div class="row nowrap small">
        <progress class="grow" max={moves.length} value={judged} aria-label={t('study-review')}></progress>
        <span class="numeric">{t('study-progress', { judged, count: moves.length })}</span>
        <button class="button small" onclick={() => review.stop()}>{t('study-stop')}</button>
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .notice {
    padding: var(--space-1) var(--space-2);
  }
</style>

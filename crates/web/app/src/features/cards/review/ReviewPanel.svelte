<!-- @component The review of a game of card chess: the verdict on one play, the graph, and each side's errors. -->
<script lang="ts">
  import cross from 'art:icon/x';
  import type { Description, Ply } from '../../../game/types';
  import ErrorCounts from '../../../study/review/ErrorCounts.svelte';
  import Graph from '../../../study/review/Graph.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import type { Face } from '../cards';
  import { playText } from '../table/plays';
  import type { Review } from './review.svelte';

  let { review, board, faces }: { review: Review; board: Description; faces: Record<string, Face> } = $props();

  const { plays, played, current } = $derived(review);
  const judged = $derived(plays.filter(({ verdict }) => verdict).length);
  const textOf = (ply: Ply): string => playText(ply, board, faces[ply.cards?.card ?? '']);
  const onpick = (to: number): void => review.goTo(to);
</script>

<section class="panel stack tight" aria-label={t('study-review')}>
  <div class="row nowrap">
    <p class="grow small" role="status" aria-label={t('study-verdict')}>
      {#if current?.verdict}
        {const { judgement, best, better } = $derived(current.verdict)}
        {const data = $derived({ move: textOf(current) })}
        <Marked code={`study-move-is-${judgement ?? (best ? 'best' : 'good')}`} {data} />
        {#if better}
          <button aria-pressed={review.instead !== undefined} onclick={() => review.compare()}>
            {t('study-was-better', { move: textOf(better) })}
          </button>
        {:else if judgement}
          {t('card-review-keep')}
        {/if}
      {:else if current}
        <Marked code="study-not-judged" data={{ move: textOf(current) }} />
      {:else}
        <span class="muted">{t('card-review-lead')}</span>
      {/if}
    </p>
    <IconButton class="small" art={cross} label={t('card-review-close')} onclick={() => review.close()} />
  </div>
  <Graph layout={board} moves={plays} ply={played} {onpick} />
  {#if review.isJudging}
    <div class="row nowrap small">
      <progress class="grow" max={plays.length} value={judged} aria-label={t('study-review')}></progress>
      <span class="numeric">{t('study-progress', { judged, count: plays.length })}</span>
    </div>
  {/if}
  <ErrorCounts layout={board} moves={plays} ply={played} {onpick} />
  <Fault text={review.error} />
</section>

<style>
  section {
    gap: var(--space-1);
    margin-bottom: var(--space-1);
    padding: var(--space-1) var(--space-3);
  }
  p {
    display: block;
    align-content: center;
    min-height: 2.9rem;
  }
  p button {
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: 1rem;
    background: var(--info-soft);
    color: var(--info);
    font-weight: 700;
  }
  p [aria-pressed='true'] {
    background: var(--info);
    color: var(--surface);
  }
</style>

<!-- @component What a review says of the move on the board. -->
<script lang="ts">
  import { moveText } from '../../board/notation';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import type { Study } from '../study.svelte';
  import { numbered } from '../words';
  import { reasonOf } from './findings';

  let { study }: { study: Study } = $props();

  const { shown, played } = $derived(study);
  const layout = $derived(study.source.layout);
  const { judgement, better, best, misses } = $derived({ ...shown?.verdict });
  const data = $derived({ move: shown ? numbered(shown, played[0], layout) : '' });
</script>

<p class="small" role="status" aria-label={t('study-verdict')}>
  {#if shown && judgement && better}
    <Marked code={`study-move-is-${judgement}`} {data} />
    {reasonOf(shown.verdict, layout)}
    <button onclick={() => (study.current = study.find([better], shown.parent) ?? shown.parent)}>
      {misses ? t('study-show-better') : t('study-was-better', { move: moveText(better, layout) })}
    </button>
  {:else if shown?.verdict}
    <Marked code={best ? 'study-move-is-best' : 'study-move-is-good'} {data} />
  {:else if study.current !== null && study.mainLine.includes(study.current)}
    <Marked code="study-not-judged" {data} />
  {:else}
    <span class="muted">{t('study-tap-count')}</span>
  {/if}
</p>

<style>
  p {
    flex: none;
    min-height: 2.25rem;
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  button {
    height: 1.5rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: 1rem;
    background: var(--info-soft);
    color: var(--info);
    font-weight: 700;
  }
</style>

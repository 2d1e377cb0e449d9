<!-- @component The board before and after the bot played a card, in one game of its test after another. -->
<script lang="ts">
  import { api, call, type Schema } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import Diagram from '../../../board/Diagram.svelte';
  import { readFen } from '../../../board/position';
  import { t } from '../../../words';
  import EffectMarks from '../table/EffectMarks.svelte';

  let { examples }: { examples: readonly Schema<'CardExample'>[] } = $props();

  const chess = new Latest(
    () => ({ game: 'chess' }),
    (body, signal) => call(api.POST('/api/preview', { body, signal })),
  );
  let place = $state(0);
  const example = $derived(examples[place % examples.length]);
</script>

{#if chess.value && example}
  {const layout = $derived(chess.value.board)}
  {const { side, fen, cards } = $derived(example.play)}
  {const scene = $derived({ layout, orientation: side, lastMove: cards?.squares })}
  <div class="pair">
    <figure>
      <Diagram {...scene} position={readFen(example.fen, layout.kinds)} />
      <figcaption class="muted small">{t('card-editor-before')}</figcaption>
    </figure>
    <figure>
      <Diagram {...scene} position={readFen(fen, layout.kinds)}>
        {#snippet over(geometry)}<EffectMarks {geometry} active={cards?.table.active ?? []} />{/snippet}
      </Diagram>
      <figcaption class="muted small">{t('card-editor-afterwards')}</figcaption>
    </figure>
  </div>
  {#if examples.length > 1}
    <button class="button small" data-repeats onclick={() => place++}>{t('card-editor-another')}</button>
  {/if}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    text-align: center;
  }
  figure {
    margin: 0;
  }
</style>

<!-- @component The pairs of pieces that a player may exchange before the first move. -->
<script lang="ts">
  import remove from 'art:icon/x';
  import type { Draft } from '../../../armies/catalogue';
  import { squaresIn } from '../../../armies/draft';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../words';

  let { draft = $bindable() }: { draft: Draft } = $props();

  const MOST = 4;
  const swaps = $derived(draft.swaps ?? []);
  const standing = $derived(
    draft.pieces.flatMap(({ start, name, royal }) =>
      royal ? [] : squaresIn(start).map((square) => ({ square, name })),
    ),
  );

  function add(): void {
    draft.swaps = [...swaps, standing.slice(-2).map(({ square }) => square)];
  }
</script>

<fieldset class="stack tight">
  <legend class="label">{t('war-editor-swaps')}</legend>
  {#each swaps as pair, index (index)}
    <div class="row nowrap">
      {#each [0, 1] as end (end)}
        <select aria-label={t('war-editor-swap-square', { pair: index + 1, end: end + 1 })} bind:value={pair[end]}>
          {#each standing as { square, name } (square + name)}<option value={square}>{square} {name}</option>{/each}
        </select>
      {/each}
      <IconButton art={remove} label={t('war-editor-remove-row')} onclick={() => swaps.splice(index, 1)} />
    </div>
  {/each}
  <button class="button small" disabled={swaps.length >= MOST || standing.length < 2} onclick={add}>
    {t('war-editor-add-swap')}
  </button>
</fieldset>

<!-- @component What a piece may capture beyond its rank, or may not. -->
<script lang="ts">
  import { range, toggled } from '../../../lib/lists';
  import { t } from '../../../words';
  import type { Editor } from './editor.svelte';
  import { letterExceptions, setPower } from './edits';
  import LetterChoice from './LetterChoice.svelte';
  import NumberField from './NumberField.svelte';

  let { editor }: { editor: Editor } = $props();

  const { draft, piece } = $derived(editor);
  const animals = $derived(draft.pieces.filter(({ power }) => power));
</script>

{#if piece}
  <details open={Boolean(piece.power)} onfocusin={() => letterExceptions(draft)}>
    <summary>{t('war-editor-prey')}</summary>
    <div class="stack">
      <NumberField
        label={t('war-editor-animal-order')}
        hint={t('war-editor-animal-order-hint')}
        from={0}
        to={9}
        name={(power) => (power ? String(power) : t('war-editor-no-animal'))}
        bind:value={() => piece.power ?? 0, (power) => setPower(piece, power)}
      />
      {#if piece.power}
        <LetterChoice label={t('war-editor-also-takes')} pieces={animals} bind:value={piece.also_takes} />
        <LetterChoice label={t('war-editor-never-takes')} pieces={animals} bind:value={piece.never_takes} />
      {/if}
      {#if (draft.captures ?? 'any') !== 'any'}
        <fieldset>
          <legend class="label">{t('war-editor-also-takes-ranks')}</legend>
          <div class="row">
            {#each range(6).map((index) => index + 1) as rank (rank)}
              <button
                class="button square"
                aria-pressed={piece.also_takes_ranks?.includes(rank) ?? false}
                onclick={() => (piece.also_takes_ranks = toggled(piece.also_takes_ranks ?? [], rank))}
              >
                {rank}
              </button>
            {/each}
          </div>
        </fieldset>
      {/if}
    </div>
  </details>
{/if}

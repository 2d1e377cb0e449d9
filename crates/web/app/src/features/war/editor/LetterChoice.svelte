<!-- @component Any number of an army's pieces, by their letters. -->
<script lang="ts">
  import type { PieceDraft } from '../../../armies/catalogue';
  import { pieceOf } from '../../../armies/draft';
  import PieceButton from '../../../board/pieces/PieceButton.svelte';
  import { toggled } from '../../../lib/lists';

  interface Props {
    label: string;
    pieces: readonly PieceDraft[];
    value: string[] | undefined;
  }
  let { label, pieces, value = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row">
    {#each pieces as piece (piece.letter)}
      <PieceButton
        piece={pieceOf(piece)}
        pressed={value?.includes(piece.letter) ?? false}
        onclick={() => (value = toggled(value ?? [], piece.letter))}
      />
    {/each}
  </div>
</fieldset>

<style>
  .row {
    margin-top: 0.375rem;
  }
</style>

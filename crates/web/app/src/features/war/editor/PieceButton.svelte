<script lang="ts">
  import PieceIcon from '../../../board/pieces/PieceIcon.svelte';
  import type { Piece } from '../../../board/types';

  let { piece, pressed, onclick }: { piece: Piece; pressed: boolean; onclick: () => void } = $props();
</script>

<button type="button" class="button square" aria-label={piece.name} title={piece.name} aria-pressed={pressed} {onclick}>
  <PieceIcon {piece} size="2.4rem" />
</button>

<style>
  .button.square {
    width: 2.9rem;
    height: 2.9rem;
  }
  .button[aria-pressed='true'] {
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>

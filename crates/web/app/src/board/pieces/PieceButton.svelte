<script lang="ts">
  import PieceIcon from './PieceIcon.svelte';
  import type { Piece } from '../types';

  let {
    piece,
    label = piece.name,
    pressed,
    onclick,
  }: { piece: Piece; label?: string; pressed?: boolean; onclick: () => void } = $props();
</script>

<button type="button" class="button square" aria-label={label} title={label} aria-pressed={pressed} {onclick}>
  <PieceIcon {piece} size="2.4rem" />
</button>

<style>
  .button.square {
    width: 2.9rem;
    height: 2.9rem;
  }
  .button.square:not([aria-pressed='true']) {
    background: light-dark(var(--surface), var(--piece-ground));
  }
  .button[aria-pressed='true'] {
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>

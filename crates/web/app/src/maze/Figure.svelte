<!-- @component A piece of Mazechess, centred on the origin. -->
<script lang="ts">
  import lyre from 'art:figure/lyre';
  import pick from 'art:figure/war-pick';
  import Disc from '../board/pieces/Disc.svelte';
  import PieceShape from '../board/pieces/PieceShape.svelte';
  import type { Piece } from '../board/types';
  import type { Art } from '../ui/art';
  import Picture from '../ui/Picture.svelte';

  const EMBLEMS: Record<string, Art> = { bard: lyre, miner: pick };

  let { piece }: { piece: Piece } = $props();
</script>

{#if EMBLEMS[piece.code]}
  <Disc side="white"><Picture art={EMBLEMS[piece.code]} size={54} /></Disc>
{:else}
  <PieceShape {piece} />
{/if}

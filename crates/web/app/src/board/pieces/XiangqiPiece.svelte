<script lang="ts">
  import figures from 'arts:figure/chess-king,checked-shield,elephant,chess-knight,chess-rook,cannon,chess-pawn';
  import glyphs from 'arts:glyph/帥,將,仕,士,相,象,馬,俥,車,炮,砲,兵,卒';
  import Picture from '../../ui/Picture.svelte';
  import Disc from './Disc.svelte';
  import type { FamilyProps } from './families.svelte';

  const FACES: Record<string, { white: string; black: string; figure: string }> = {
    general: { white: '帥', black: '將', figure: 'chess-king' },
    advisor: { white: '仕', black: '士', figure: 'checked-shield' },
    elephant: { white: '相', black: '象', figure: 'elephant' },
    horse: { white: '馬', black: '馬', figure: 'chess-knight' },
    chariot: { white: '俥', black: '車', figure: 'chess-rook' },
    cannon: { white: '炮', black: '砲', figure: 'cannon' },
    soldier: { white: '兵', black: '卒', figure: 'chess-pawn' },
  };

  let { name, side, set }: FamilyProps = $props();
  const face = $derived(FACES[name]);
</script>

<Disc {side}>
  {#if face}
    <Picture art={set === 'traditional' ? glyphs[face[side]] : figures[face.figure]} y={-1} size={54} />
  {/if}
</Disc>

<script lang="ts">
  import figures from 'arts:figure/chess-king,checked-shield,elephant,chess-knight,chess-rook,cannon,chess-pawn';
  import glyphs from 'arts:glyph/楚,漢,士,象,馬,車,包,卒,兵';
  import Picture from '../../ui/Picture.svelte';
  import type { FamilyProps } from './families.svelte';

  /** The lesser pieces are smaller, as in a real set. */
  const FACES: Record<string, { white: string; black: string; figure: string; scale: number }> = {
    general: { white: '楚', black: '漢', figure: 'chess-king', scale: 1.05 },
    guard: { white: '士', black: '士', figure: 'checked-shield', scale: 0.82 },
    elephant: { white: '象', black: '象', figure: 'elephant', scale: 0.95 },
    horse: { white: '馬', black: '馬', figure: 'chess-knight', scale: 0.95 },
    chariot: { white: '車', black: '車', figure: 'chess-rook', scale: 0.95 },
    cannon: { white: '包', black: '包', figure: 'cannon', scale: 0.95 },
    soldier: { white: '卒', black: '兵', figure: 'chess-pawn', scale: 0.82 },
  };
  const COLOURS = { white: { face: '#fffaee', ink: '#1756a9' }, black: { face: '#9c1f18', ink: '#fff4e0' } };
  const OCTAGON = 'M-18-44h36l26 26v36l-26 26h-36l-26-26v-36z';

  let { name, side, set }: FamilyProps = $props();
  const face = $derived(FACES[name]);
</script>

{#if face}
  <g transform="scale({face.scale})" color={COLOURS[side].ink}>
    <path d={OCTAGON} transform="translate(0 3)" opacity="0.25" />
    <path d={OCTAGON} fill={COLOURS[side].face} stroke="#3d2a14" stroke-width="2.5" />
    <Picture art={set === 'traditional' ? glyphs[face[side]] : figures[face.figure]} y={-1} size={58} />
  </g>
{/if}

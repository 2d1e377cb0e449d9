<!-- @component An exercise's or a puzzle's position, from the side of its solver. -->
<script lang="ts">
  import Diagram from '../../board/Diagram.svelte';
  import PieceIcon from '../../board/pieces/PieceIcon.svelte';
  import { readFen, squaresOf } from '../../board/position';
  import type { Square } from '../../board/types';
  import type { Description } from '../../game/types';
  import StarLayer from './StarLayer.svelte';

  interface Props {
    board: Description;
    fen: string;
    last?: string | null;
    stars?: readonly Square[];
    coordinates?: boolean | 'large';
  }
  let { board, fen, last, stars = [], coordinates = false }: Props = $props();

  const position = $derived(readFen(fen, board.kinds));
  const orientation = $derived(fen.split(' ')[1] === 'b' ? 'black' : 'white');
</script>

{#snippet hand(isNear: boolean)}
  {const pieces = $derived(position.hand?.filter(({ side }) => (side === orientation) === isNear) ?? [])}
  {#if pieces.length > 0}<div class="row">
      {#each pieces as piece, index (index)}<PieceIcon {piece} size="1.2rem" />{/each}
    </div>{/if}
{/snippet}

{@render hand(false)}
<Diagram layout={board} {position} {orientation} {coordinates} lastMove={squaresOf(last)}>
  {#snippet under(geometry)}<StarLayer {geometry} {stars} />{/snippet}
</Diagram>
{@render hand(true)}

<style>
  .row {
    gap: 0;
  }
</style>

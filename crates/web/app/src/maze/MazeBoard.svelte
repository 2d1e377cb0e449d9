<!-- @component The shared board, showing a maze after some turns. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import Coordinates from '../board/Coordinates.svelte';
  import type { BoardProps } from '../board/props';
  import type { Piece, Square } from '../board/types';
  import { t } from '../words';
  import type { PieceName, Turn } from './types';
  import Figure from './Figure.svelte';
  import { goalOf, GROUNDS, START } from './grounds';
  import { asPiece, standingAfter } from './standing';
  import Tile from './Tile.svelte';
  import Trail from './Trail.svelte';

  interface Props extends Omit<BoardProps<Piece>, 'layout' | 'position'> {
    rows: readonly string[];
    turns?: readonly Turn[];
    /** A piece that is chosen but has not moved yet. */
    waiting?: PieceName;
  }
  let { rows, turns = [], waiting, ...rest }: Props = $props();

  const standing = $derived(standingAfter(rows, turns));
  const symbols = $derived<Record<Square, string>>({ ...standing.symbols, [goalOf(rows)]: '>' });
  const pieces = $derived(Object.entries(waiting ? { [START]: waiting } : standing.pieces));

  function describe(square: Square): string | undefined {
    if (symbols[square] === '>') return t('mazes-ground-goal');
    const ground = GROUNDS.find(({ symbol }) => symbol !== '.' && symbol === symbols[square]);
    return ground && t(`mazes-ground-${ground.name}`);
  }
</script>

<Board
  label={t('mazes-board')}
  layout={{ files: rows[0]?.length ?? 0, ranks: rows.length, surface: 'checkered' }}
  position={{ pieces: Object.fromEntries(pieces.map(([square, name]) => [square, asPiece(name)])) }}
  coordinates={false}
  {describe}
  {...rest}
>
  {#snippet under(geometry)}
    {#each Object.entries(symbols) as [square, symbol] (square)}
      {#if symbol !== '.'}<g transform={geometry.at(square)}><Tile {symbol} /></g>{/if}
    {/each}
    <circle
      transform={geometry.at(START)}
      r="34"
      fill="none"
      stroke="#fffdf4"
      stroke-width="6"
      stroke-dasharray="12 9.4"
    />
    <!-- The halo keeps them legible on dark terrain. -->
    <g stroke="#fff" stroke-width="5" stroke-linejoin="round" paint-order="stroke"><Coordinates {geometry} /></g>
    <Trail {geometry} {turns} />
  {/snippet}
  {#snippet over(geometry)}
    {#each rest.faults ?? [] as square (square)}
      <path
        transform={geometry.at(square)}
        d="M-26-26l52 52m0-52l-52 52"
        stroke="#fff"
        stroke-width="11"
        stroke-linecap="round"
      />
    {/each}
  {/snippet}
  {#snippet drawPiece(piece)}<Figure {piece} />{/snippet}
</Board>

import { moveText, shownNotation, squareText } from '../../../board/notation';
import type { Layout, Side, Square } from '../../../board/types';
import type { MoveRow } from '../../../game/numbering';
import type { Ply } from '../../../game/types';

/** The squares of each legal way to play a card, from actions such as `card-blink:g1,e4`. */
export function waysToPlay(legal: readonly string[], card: string): Square[][] {
  return legal.flatMap((action) => {
    const [id, squares] = action.split(':');
    return id === card ? [squares?.split(',') ?? []] : [];
  });
}

/** The squares that can follow those picked. */
export function nextSquares(ways: readonly Square[][], picked: readonly Square[]): Square[] {
  const open = ways.filter((way) => picked.every((square, index) => way[index] === square));
  return [...new Set(open.flatMap((way) => way[picked.length] ?? []))];
}

/** The squares picked, and then each further one that leaves no choice. */
export function withForced(ways: readonly Square[][], picked: readonly Square[]): Square[] {
  const next = nextSquares(ways, picked);
  return next.length === 1 ? withForced(ways, [...picked, ...next]) : [...picked];
}

/** An action as it is sent: a card with its squares, or `end` with its discards. */
export function spell(head: string, list: readonly string[]): string {
  return list.length > 0 ? `${head}:${list.join(',')}` : head;
}

export const isEnd = (ply: Ply): boolean => ply.move === 'end';
export const isDiscard = (ply: Ply): boolean => (ply.cards?.discards ?? 0) > 0;

/** A play as people write it. On a board with shogi's coordinates, a card's squares go by those. */
export function playText(ply: Ply, layout: Layout, face: { name: string } | undefined): string {
  if (!face) return moveText(ply, layout);
  const squares = ply.cards?.squares.map((square) => squareText(square, layout, 'white')) ?? [];
  return shownNotation(layout.notation) === 'shogi' ? [face.name, ...squares].join(' ') : ply.san;
}

/** Each play in the column of the side whose turn it was. An end of turn is listed only if it discards. */
export function turnRows(moves: readonly Ply[]): MoveRow[] {
  const rows: MoveRow[] = [];
  let turns = 0;
  for (const [index, ply] of moves.entries()) {
    const round = Math.floor(turns / 2);
    const side: Side = turns % 2 === 0 ? 'white' : 'black';
    const row = (rows[round] ??= { number: round + 1, white: [], black: [] });
    if (!isEnd(ply) || isDiscard(ply)) row[side].push(index);
    if (isEnd(ply)) turns += 1;
  }
  return rows;
}

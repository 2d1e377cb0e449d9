import { capitalise } from '../lib/format';
import type { Piece, Position, Square, Terrain } from './types';

export function pieceName({ side, name, turncoat }: Piece): string {
  return `${side} ${turncoat && !/turncoat/i.test(name) ? 'turncoat ' : ''}${name.toLowerCase()}`;
}

/** What a screen reader says of a square: "d1, white den", "e4, black pawn". */
export function squareLabel(square: Square, piece: Piece | undefined, terrain: readonly Terrain[]): string {
  const grounds = terrain
    .filter(({ kind, squares }) => kind !== 'river' && squares.includes(square))
    .map(({ kind, side }) => (kind === 'lake' ? kind : `${side} ${kind}`));
  return [square, ...(piece ? [pieceName(piece)] : []), ...new Set(grounds)].join(', ');
}

/** The last move in words, from the squares that it touched and the position after it. */
export function moveSentence(squares: readonly Square[], position: Position, check: boolean): string {
  const piece = position.pieces[squares.at(-1) ?? ''];
  if (!piece) return '';
  const path = squares.length > 1 ? squares.join(' to ') : `dropped on ${squares[0]}`;
  return `${capitalise(pieceName(piece))} ${path}${check ? ', check' : ''}.`;
}

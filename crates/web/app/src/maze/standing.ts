import type { Piece, Square } from '../board/types';
import { t } from '../words';
import type { PieceName, Turn } from './types';
import { symbolsOf } from './grounds';

/** What the board shows after some turns. */
export interface Standing {
  symbols: Record<Square, string>;
  pieces: Record<Square, PieceName>;
}

/** Each turn lists what it changes, so this needs no rules. */
export function standingAfter(rows: readonly string[], turns: readonly Turn[]): Standing {
  const symbols = symbolsOf(rows);
  const squares = new Map<PieceName, Square>();
  for (const { kind, piece, to, clears } of turns) {
    for (const square of clears) symbols[square] = '.';
    if (to && symbols[to] === '$') symbols[to] = '.';
    if (kind === 'switch') squares.clear();
    // A miner that digs on its first turn comes onto the board where it starts.
    if (piece) squares.set(piece, to ?? squares.get(piece) ?? 'a1');
  }
  return { symbols, pieces: Object.fromEntries([...squares].map(([piece, square]) => [square, piece])) };
}

export function asPiece(name: PieceName): Piece {
  return { side: 'white', code: name, name: t(`mazes-piece-${name}`), art: `chess/${name}` };
}

import type { Piece, Position, Side } from '../board/types';

/** In pawns, as every chess player counts them. Other games have no such agreed scale. */
const WORTH: Record<string, number> = {
  'chess/pawn': 1,
  'chess/knight': 3,
  'chess/bishop': 3,
  'chess/rook': 5,
  'chess/queen': 9,
  'chess/king': 0,
};

export interface Surplus<Kind> {
  /** What one side has on the board beyond the other's pieces of the same kind. */
  pieces: { kind: Kind; count: number }[];
  /** Its lead in pawns, if it has one. */
  lead?: number;
}

/** For two armies that are alike. It reads the board, so promotions and handicaps count. */
export function surplusOf<Kind extends Piece>(
  side: Side,
  position: Position<Kind>,
  kinds: readonly Kind[],
): Surplus<Kind> {
  const standing = Object.values(position.pieces);
  const balances = kinds
    .filter((kind) => kind.side === side)
    .map((kind) => {
      const alike = standing.filter(({ code }) => code === kind.code);
      return { kind, count: alike.reduce((sum, piece) => sum + (piece.side === side ? 1 : -1), 0) };
    });
  const lead = balances.reduce((sum, { kind, count }) => sum + count * (WORTH[kind.art ?? ''] ?? NaN), 0);
  return { pieces: balances.filter(({ count }) => count > 0), ...(lead > 0 && { lead }) };
}

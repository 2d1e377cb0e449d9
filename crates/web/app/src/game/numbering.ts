import { isShownAsShogi } from '../board/notation';
import type { Ply } from './types';

export type Played = Pick<Ply, 'fen' | 'side' | 'san' | 'own'>;

/** A ply's move number. The FEN after Black's move already counts the next one. */
function moveNumber({ fen, side }: Pick<Ply, 'fen' | 'side'>): number {
  return Number(fen.split(' ').at(-1)) - (side === 'black' ? 1 : 0);
}

/** Shogi numbers every ply. In a handicap game Gote's is the first, which `first` tells. */
export function plyNumber(ply: Pick<Ply, 'fen' | 'side'>, first = ply): number {
  const goteBegan = first.side === 'black' && moveNumber(first) === 1;
  return 2 * moveNumber(ply) - Number(ply.side === 'white') - Number(goteBegan);
}

/** `12.` or `12…`, and in shogi the ply's own number. `first` is the game's first ply. */
export function numberOf(ply: Played, first: Played | undefined): string {
  return isShownAsShogi(ply) ? `${plyNumber(ply, first)}.` : `${moveNumber(ply)}${ply.side === 'white' ? '.' : '…'}`;
}

/** Whether a ply has its number even in the middle of a line. */
export const isAlwaysNumbered = (ply: Played): boolean => ply.side === 'white' || isShownAsShogi(ply);

export interface MoveRow {
  number: number;
  /** Indexes into the game's plies. A turn of card chess may hold several. */
  white: number[];
  black: number[];
}

/** A game's plies as the rows of a score sheet. */
export function moveRows(moves: readonly Pick<Ply, 'fen' | 'side'>[]): MoveRow[] {
  const rows: MoveRow[] = [];
  for (const [index, ply] of moves.entries()) {
    const last = rows.at(-1);
    if (!last || (ply.side === 'white' && last.black.length > 0)) {
      rows.push({ number: last ? last.number + 1 : moveNumber(ply), white: [], black: [] });
    }
    rows.at(-1)?.[ply.side].push(index);
  }
  return rows;
}

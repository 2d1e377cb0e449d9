import type { Square } from '../../../board/types';
import type { PieceName, Turn } from '../api';

/** What the next tap on the board is for. */
export interface Aim {
  piece?: PieceName;
  /** Switching to `piece`, where it may appear on several squares. */
  switching?: boolean;
  combo?: string;
}

/** The square to tap for a turn. */
export const squareOf = (turn: Turn): Square => turn.to ?? turn.clears[0] ?? '';

export function turnsFor(aim: Aim, legal: readonly Turn[], choosing: boolean): Turn[] {
  if (aim.combo) return legal.filter(({ combo }) => combo === aim.combo);
  const own = legal.filter(({ piece }) => piece === aim.piece);
  const switches = own.filter(({ kind }) => kind === 'switch');
  if (aim.switching) return switches;
  const moves = own.filter(({ kind }) => kind === 'move' || kind === 'dig');
  // On the first turn, arriving by a switch is just another way for the chosen piece to set out.
  return choosing ? [...moves, ...switches.filter(({ to }) => !moves.some((move) => move.to === to))] : moves;
}

const LETTERS: Record<PieceName, string> = { king: 'K', knight: 'N', rook: 'R', bishop: 'B', bard: 'J', miner: 'M' };

/** The notation for what was attempted, so that the hall can say what is wrong with it. */
export function attempted({ piece, switching, combo }: Aim, square: Square): string {
  if (combo) return `${combo}:${square}`;
  return `${piece ? LETTERS[piece] : ''}${switching ? '@' : ''}${square}`;
}

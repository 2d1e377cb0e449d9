import { aspectRatio } from '../board/pockets';
import { SIDES, type Side } from '../board/types';
import type { Description } from './types';

export function handsOf(board: Description): Side[] {
  return SIDES.filter((side) => board.armies[side].drops);
}

/** The board's width over its height, pockets included. */
export function ratioOf(board: Description): number {
  return aspectRatio(board, handsOf(board).length);
}

/** Whether any piece has both a traditional and an international look. */
export function hasPieceSets(board: Description): boolean {
  return board.kinds.some(({ art }) => /^(xiangqi|shogi|jungle)\//.test(art));
}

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

/** Ranks are Chess War's. A club's own army may capture by them at home too. */
export function hasRanks(board: Description): boolean {
  return board.war || !board.armies.white.built_in;
}

/** Whether any piece has both a traditional and an international look. */
export function hasPieceSets(board: Description): boolean {
  return board.kinds.some(({ art }) => /^(xiangqi|shogi|jungle|janggi)\//.test(art));
}

import type { Schema } from '../api/client';
import { squaresOf } from '../board/position';
import type { Arrow } from '../board/types';

/** A drop's is a ring. */
export function arrowOf(move: string | undefined, tone?: Arrow['tone']): Arrow[] {
  const [from, to = from] = squaresOf(move);
  return from && to ? [{ from, to, tone }] : [];
}

/** The opponent's move, and a ring round each piece that it is aimed at. */
export function arrowsFor({ key, targets }: Schema<'Tactic'>): Arrow[] {
  return [...arrowOf(key.move, 'red'), ...targets.map((from): Arrow => ({ from, to: from, tone: 'red' }))];
}

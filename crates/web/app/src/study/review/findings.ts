// What a review's verdicts add up to.
import { moveText } from '../../board/notation';
import type { Layout, Side } from '../../board/types';
import type { Played } from '../../game/numbering';
import { t } from '../../words';
import type { Verdict } from '../study.svelte';

/** A move of any kind of game, with its verdict once it has one. */
export type Judged = Played & { verdict?: Pick<Verdict, 'before' | 'after' | 'best' | 'judgement'> };

const MOMENTS = 3;
/** A move that gives away a sixth of its player's chances is worth half of a perfect one. */
const HALVING_LOSS = 1 / 6;
/** So that one blunder does not drag the harmonic mean to nothing. */
const LEAST_WORTH = 0.1;

function lossOf({ side, verdict }: Judged): number {
  if (!verdict || verdict.best) return 0;
  return Math.max(0, (verdict.before.chances - verdict.after.chances) * (side === 'white' ? 1 : -1));
}

/** In per cent: midway between the plain and the harmonic mean of what a side's moves are worth. */
export function accuracy(moves: readonly Judged[], side: Side): number | undefined {
  const own = moves.filter((node) => node.side === side && node.verdict);
  const worths = own.map((node) => Math.max(LEAST_WORTH, 0.5 ** (lossOf(node) / HALVING_LOSS)));
  const mean = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;
  return own.length > 0 ? Math.round(50 * (mean(worths) + 1 / mean(worths.map((worth) => 1 / worth)))) : undefined;
}

/** The plies, from 0, of a side's or both sides' marked moves. */
export function errors(moves: readonly Judged[], side?: Side): number[] {
  return moves.flatMap((node, ply) => (node.verdict?.judgement && (!side || node.side === side) ? [ply] : []));
}

/** Those that cost most, in the order of play. */
export function turningPoints(moves: readonly Judged[]): number[] {
  const losses = moves.map(lossOf);
  const worst = errors(moves).sort((one, other) => (losses[other] ?? 0) - (losses[one] ?? 0));
  return worst.slice(0, MOMENTS).sort((one, other) => one - other);
}

/** Why a move is marked, or nothing. */
export function reasonOf(verdict: Verdict | undefined, layout: Layout): string {
  const tactic = verdict?.allows ?? verdict?.misses;
  if (!tactic) return '';
  return t(verdict?.allows ? 'study-allows' : 'study-misses', {
    move: moveText(tactic.key, layout),
    deed: tactic.deed,
  });
}

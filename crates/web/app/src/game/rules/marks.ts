import { range } from '../../lib/lists';
import type { Kind } from '../types';

export type MoveMark = Kind['diagram'][number];

/** A square of a move diagram, counted from the piece. */
export interface Spot {
  right: number;
  forward: number;
  mark: MoveMark;
  /** Whether the move runs on past the diagram's edge. */
  onward: boolean;
}

export function followsALine({ travel }: Pick<MoveMark, 'travel'>): boolean {
  return travel !== 'leap' && travel !== 'walk';
}

const stepOf = ({ right, forward }: MoveMark): number => Math.max(Math.abs(right), Math.abs(forward));

/** How many squares a diagram needs on each side of the piece. */
export function radiusFor(marks: readonly MoveMark[]): number {
  const reach = (mark: MoveMark): number =>
    stepOf(mark) * (followsALine(mark) ? (mark.range ?? (stepOf(mark) > 1 ? 2 : 3)) : 1);
  return Math.min(7, Math.max(2, ...marks.map(reach)));
}

/** The squares that one mark covers. A hop starts beyond its screen, a short one ends there, and a lake jump is drawn over a lake of two. */
export function spotsOf(mark: MoveMark, radius: number): Spot[] {
  const at = (steps: number, onward = false): Spot => ({
    right: mark.right * steps,
    forward: mark.forward * steps,
    mark,
    onward,
  });
  if (!followsALine(mark)) return [at(1)];
  if (mark.travel === 'lake-jump') return [at(3)];
  if (mark.travel === 'short-hop') return [at(2)];
  const reach = mark.range ?? Infinity;
  const room = Math.floor(radius / stepOf(mark));
  const steps = range(Math.min(reach, room)).map((index) => index + 1);
  return steps.slice(mark.travel === 'hop' ? 1 : 0).map((step) => at(step, step === room && reach > room));
}

import { stored } from '../../../lib/storage.svelte';
import type { Turn } from '../api';

/** What this device remembers of one maze. */
export interface Attempt {
  maze: string;
  /** The turns played, and after them those that were undone. */
  line: Turn[];
  played: number;
  /** Whether a hint or the route has been shown. */
  helped: boolean;
  /** The best solution so far. One without help beats any with it. */
  best: { turns: string[]; helped: boolean } | null;
}

const MOST_KEPT = 40;

const attempts = stored<Attempt[]>('maze-attempts', []);

export function attemptAt(maze: string): Attempt {
  return attempts.value.find((it) => it.maze === maze) ?? { maze, line: [], played: 0, helped: false, best: null };
}

export function saveAttempt(attempt: Attempt): void {
  attempts.value = [attempt, ...attempts.value.filter(({ maze }) => maze !== attempt.maze)].slice(0, MOST_KEPT);
}

/** The attempt after one more turn, which wipes out what was undone. */
export function withTurn(attempt: Attempt, turn: Turn): Attempt {
  const { best, helped } = attempt;
  const line = [...attempt.line.slice(0, attempt.played), turn];
  const improves = turn.solves && (!best || (best.helped === helped && line.length < best.turns.length));
  return {
    ...attempt,
    line,
    played: line.length,
    best: improves ? { turns: line.map((it) => it.text), helped } : best,
  };
}

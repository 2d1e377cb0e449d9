import { SOLUTIONS } from '../../maze/practice';
import { outbox } from '../../person/outbox.svelte';
import { fromSolver } from '../../person/solver';
import { t } from '../../words';
import type { Difficulty } from './api';
import type { Solution } from './play/attempts';

/** Sends a solution to the hall, now or when that can be reached, as the member's or else as this device's. */
export function sendSolution(path: string, label: string, { turns, helped }: Solution): void {
  outbox.queue({ topic: SOLUTIONS, label, method: 'POST', path, body: { turns, helped }, ...fromSolver() });
}

export function sendPractice(rules: string, difficulty: Difficulty, seed: string, solution: Solution): void {
  const path = `/api/mazes/practice?${new URLSearchParams({ rules, difficulty, seed })}`;
  sendSolution(path, t('mazes-practice-number', { seed }), solution);
}

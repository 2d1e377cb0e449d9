// Mazes that are dealt by number, which the Mazechess pages and homework share.
import type { Schema } from '../api/client';

export const DIFFICULTIES: readonly Schema<'MazeDifficulty'>[] = ['easy', 'medium', 'hard'];

/** The outbox's topic for their solutions. A page that shows what is solved asks again as these get through. */
export const SOLUTIONS = 'maze-practice';

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

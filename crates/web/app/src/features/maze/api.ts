import { api, call, rawBody, type Schema } from '../../api/client';
import type { Turn } from '../../maze/types';
import { asSolver, deviceSecret } from '../../person/solver';

export type { PieceName, Turn } from '../../maze/types';

export type Puzzle = Schema<'MazePuzzle'>;
export type Rules = Schema<'MazeRules'>;
export type Answer = Schema<'MazeAnswer'>;
export type Daily = Schema<'DailyMaze'>;
export type Results = Schema<'MazeResults'>;
export type Archive = Schema<'MazeArchive'>;
export type Difficulty = Schema<'MazeDifficulty'>;

export const fetchPacks = (): Promise<Schema<'MazePack'>[]> =>
  call(api.GET('/api/mazes/packs', { headers: asSolver() }));

export const fetchVersions = (): Promise<Rules[]> => call(api.GET('/api/mazes/versions'));

export function fetchPractice(rules: string, difficulty: Difficulty, seed: string): Promise<Puzzle> {
  // As text, since a number would round the largest seeds.
  return call(api.GET('/api/mazes/practice', { params: { query: { rules, difficulty, seed: seed as never } } }));
}

export function readMaze(file: Blob): Promise<Puzzle> {
  return call(api.POST('/api/mazes/read', rawBody(file)));
}

export function fetchTurns(maze: string, turns: string[], signal?: AbortSignal): Promise<Turn[]> {
  return call(api.POST('/api/mazes/turns', { body: { maze, turns }, signal }));
}

export function solve(
  maze: string,
  reveal: Schema<'MazeReveal'>,
  turns: string[] = [],
  signal?: AbortSignal,
): Promise<Answer> {
  return call(api.POST('/api/mazes/solve', { body: { maze, turns, reveal }, headers: asSolver(), signal }));
}

export function fetchDaily(day: string): Promise<Daily> {
  return call(api.GET('/api/mazes/daily/{day}', { params: { path: { day } } }));
}

export function fetchArchive(until?: string): Promise<Archive> {
  return call(api.GET('/api/mazes/daily', { params: { query: { until } }, headers: asSolver() }));
}

export function fetchResults(day: string, signal: AbortSignal): Promise<Results> {
  return call(api.GET('/api/mazes/daily/{day}/results', { params: { path: { day } }, headers: asSolver(), signal }));
}

export function adoptResults(): Promise<unknown> {
  return call(api.POST('/api/account/mazes', { body: { secret: deviceSecret() } }));
}

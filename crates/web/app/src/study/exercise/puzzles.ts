import { api, call, type Schema } from '../../api/client';
import type { paths } from '../../api/schema';
import { asSolver } from '../../person/solver';

export type Theme = Schema<'PuzzleTheme'>;
export type Wish = paths['/api/puzzles/choice']['get']['parameters']['query'];

export const THEMES: Theme[] = [
  'mate-in1',
  'mate-in2',
  'long-mate',
  'forced-win',
  'hanging',
  'fork',
  'pin',
  'skewer',
  'discovery',
  'material',
  'sacrifice',
  'promotion',
  'drop',
  'endgame',
];

export function choosePuzzles(query: Wish): Promise<string[]> {
  return call(api.GET('/api/puzzles/choice', { params: { query }, headers: asSolver() }));
}

export function fetchPuzzle(id: string): Promise<Schema<'Puzzle'>> {
  return call(api.GET('/api/puzzles/{id}', { params: { path: { id } } }));
}

export function fetchOverview(game: string): Promise<Schema<'PuzzleOverview'>> {
  return call(api.GET('/api/puzzles', { params: { query: { game } }, headers: asSolver() }));
}

import { api, call, type Schema } from '../../api/client';
import { capitalise } from '../../lib/format';
import { t } from '../../words';

export type HomeworkTask = Schema<'HomeworkTask'>;

export function nameOf(task: HomeworkTask, title?: string | null): string {
  if (task.type === 'maze') return t('classes-maze-named', { difficulty: t(`mazes-difficulty-${task.difficulty}`) });
  return capitalise(title ?? t('classes-puzzle'));
}

export function linkTo(task: HomeworkTask, homework: string): string {
  if (task.type === 'puzzle') return `/puzzles/${task.id}?homework=${homework}`;
  if (task.type === 'lesson') return `/lessons/${task.army}/${task.lesson}?homework=${homework}`;
  return `/maze/practice?${new URLSearchParams({ rules: task.rules, difficulty: task.difficulty, seed: String(task.seed), homework })}`;
}

export const fetchCourse = (army: string): Promise<Schema<'Course'>> =>
  call(api.GET('/api/lessons/{army}', { params: { path: { army } } }));

export function fetchMaze({ rules, difficulty, seed }: Schema<'MazeRecipe'>): Promise<Schema<'MazePuzzle'>> {
  return call(api.GET('/api/mazes/practice', { params: { query: { rules, difficulty, seed } } }));
}

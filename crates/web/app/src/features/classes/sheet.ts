// Gathers the boards and the answers of some homework, for paper.
import { api, call } from '../../api/client';
import { theSide } from '../../board/sides';
import type { Description, Ply } from '../../game/types';
import { capitalise } from '../../lib/format';
import { fetchPuzzle } from '../../study/exercise/puzzles';
import { lineTexts } from '../../study/words';
import { t } from '../../words';
import { fetchCourse, fetchMaze, type HomeworkTask } from './tasks';

export interface Problem {
  /** Its task's number, and a letter if that has several. */
  number: string;
  words: string;
  answer: string;
  picture: { board: Description; fen: string; last: string | null; stars: string[] } | { rows: string[] };
}

async function problemsOf(task: HomeworkTask, answers: Ply[][]): Promise<Omit<Problem, 'number'>[]> {
  if (task.type === 'maze') {
    const { maze, rows, rules } = await fetchMaze(task);
    const { route } = await call(api.POST('/api/mazes/solve', { body: { maze, reveal: 'route' } }));
    const words = [t('classes-maze-task', { count: route.length }), ...rules.summary].join(' ');
    return [{ words, answer: route.map((turn) => turn.words).join('; '), picture: { rows } }];
  }
  const written = (index: number, board: Description): string => lineTexts(answers[index] ?? [], [], board).join(' ');
  if (task.type === 'puzzle') {
    const { board, fen, last } = await fetchPuzzle(task.id);
    const words = capitalise(t('puzzles-task', { side: theSide(answers[0]?.[0]?.side ?? 'white', board.notation) }));
    return [
      { words: [words, ...board.terms].join(' '), answer: written(0, board), picture: { board, fen, last, stars: [] } },
    ];
  }
  const { board, lessons } = await fetchCourse(task.army);
  return (lessons.find(({ id }) => id === task.lesson)?.exercises ?? []).map(
    ({ task: words, fen, last, par, start }, index) => ({
      words,
      answer: par ? written(index, board) : t('classes-no-answer'),
      picture: { board, fen, last, stars: start.stars },
    }),
  );
}

export async function fetchProblems(id: string, tasks: HomeworkTask[]): Promise<Problem[]> {
  const answers = await call(api.GET('/api/homework/{id}/answers', { params: { path: { id } } }));
  const problems = [];
  for (const [index, task] of tasks.entries()) {
    const own = await problemsOf(task, answers[index] ?? []);
    problems.push(
      ...own.map((problem, part) => ({
        ...problem,
        number: `${index + 1}${own.length > 1 ? String.fromCharCode(97 + part) : ''}`,
      })),
    );
  }
  return problems;
}

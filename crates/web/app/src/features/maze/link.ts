import { ApiError, messageOf } from '../../api/problem';
import { randomSeed } from '../../maze/practice';
import { router } from '../../routing/router.svelte';
import { t } from '../../words';
import { readMaze, type Puzzle } from './api';
import { fromQuery, toFile } from './draft';
import { withoutLine } from './faults';

/** The address of a new worksheet. */
export function sheetLink(rules: string, difficulty: string): string {
  return `/maze/sheet?${new URLSearchParams({ rules, difficulty, seed: String(randomSeed()) })}`;
}

/** The maze that the page's address holds. */
export async function readLinkedMaze(): Promise<Puzzle> {
  const draft = fromQuery((name) => router.query(name));
  if (!draft) throw new ApiError(422, t('mazes-link-cut'));
  return readMaze(new Blob([toFile(draft)])).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.status === 422)) throw error;
    throw new ApiError(422, t('mazes-link-unplayable', { fault: messageOf(withoutLine(error)) }));
  });
}

import { api, call, type Schema } from '../api/client';
import { untilAnswered } from '../api/retry';
import { randomKey } from '../lib/random';
import { titleOf, type Source } from './source';
import { tagOf } from './tree';

const LONGEST_TITLE = 100;

/** Sends until the hall answers. Every command counts once. */
export function command(id: string, body: Schema<'StudyCommand'>): Promise<unknown> {
  return untilAnswered((signal) =>
    call(api.POST('/api/studies/{id}/commands', { params: { path: { id } }, body, signal })),
  );
}

/** Gives the chapter's id. */
export async function addChapter(
  id: string,
  source: Source,
  tree: Schema<'Annotated'> = source.game,
  name = '',
): Promise<string> {
  const chapter = randomKey();
  const title = [...(name.trim() || (tagOf(source.game, 'ChapterName') ?? titleOf(source)))]
    .slice(0, LONGEST_TITLE)
    .join('');
  await command(id, {
    type: 'add',
    chapter,
    title,
    start: { armies: source.armies, fen: source.game.start_fen },
    tree,
  });
  return chapter;
}

import { api, call, type Schema } from '../api/client';
import type { Description } from '../game/types';
import { t } from '../words';
import { playersOf, type ImportedGame } from './tree';

export type Start = Schema<'AnalysisStart'>;

/** What an analysis begins with. */
export interface Source {
  /** That of a game of this hall. */
  id?: string;
  /** Whether the hall has its whole review. */
  reviewed?: boolean;
  armies: Start['armies'];
  layout: Description;
  game: ImportedGame;
}

/** What it takes to get a source again. */
export type Origin = { id: string } | Pick<Source, 'armies' | 'game'>;

export const originOf = ({ id, armies, game }: Source): Origin => (id ? { id } : { armies, game });

export function titleOf({ game, layout }: Source): string {
  return game.tags.length + game.nodes.length > 0
    ? playersOf(game, layout.notation)
    : t('study-position', { game: layout.title });
}

export function sourcesIn({ games, boards, armies }: Schema<'PgnImport'>): Source[] {
  return games.flatMap((game) => {
    const layout = boards[game.board];
    const pair = armies[game.board];
    return layout && pair ? [{ game, layout, armies: pair }] : [];
  });
}

export function fetchBoard(body: Start, signal?: AbortSignal): Promise<Schema<'AnalysisBoard'>> {
  return call(api.POST('/api/analysis/board', { body, signal }));
}

export async function sourceFrom(origin: Origin): Promise<Source> {
  if (!('id' in origin)) {
    return { ...origin, layout: (await fetchBoard({ armies: origin.armies, fen: origin.game.start_fen })).board };
  }
  const file = await call(api.GET('/api/games/{id}/analysis', { params: { path: origin } }));
  const [source] = sourcesIn(file);
  if (!source) throw new Error(file.faults[0]?.message);
  return { ...source, ...origin, reviewed: file.reviewed };
}

/** A position with no moves yet. */
export async function sourceAt(start: Start): Promise<Source> {
  const { board, fen } = await fetchBoard(start);
  return { armies: start.armies, layout: board, game: gameAt(fen) };
}

export function gameAt(fen: string): ImportedGame {
  return { number: 1, board: 0, start_fen: fen, tags: [], comment: null, result: '*', nodes: [] };
}

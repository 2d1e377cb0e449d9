import { api, call, type Schema } from '../../api/client';
import type { Description } from '../../game/types';
import { stored } from '../../lib/storage.svelte';
import type { ImportedGame } from '../pgn/tree';

export type Start = Schema<'AnalysisStart'>;

/** What an analysis begins with. */
export interface Source {
  armies: Start['armies'];
  layout: Description;
  game: ImportedGame;
}

const CHESS: Start = { armies: { white: 'chess' } };

/** The position that `/analysis` opens with, and the one in the board editor. */
export const lastStart = stored<Start>('analysis.start', CHESS);
export const sketch = stored<Start>('analysis.sketch', CHESS);

export function sourcesIn({ games, boards, armies }: Schema<'PgnImport'>): Source[] {
  return games.flatMap((game) => {
    const [layout, pair] = [boards[game.board], armies[game.board]];
    return layout && pair ? [{ game, layout, armies: pair }] : [];
  });
}

export function fetchBoard(body: Start, signal?: AbortSignal): Promise<Schema<'AnalysisBoard'>> {
  return call(api.POST('/api/analysis/board', { body, signal }));
}

/** A position with no moves yet. */
export async function sourceAt(start: Start): Promise<Source> {
  const { board, fen } = await fetchBoard(start);
  const game: ImportedGame = { number: 1, board: 0, start_fen: fen, tags: [], comment: null, result: '*', nodes: [] };
  return { armies: start.armies, layout: board, game };
}

import { api, call, type Schema } from '../api/client';
import { myGameIds } from './seats';

export type GameSummary = Schema<'GameSummary'>;

/** The most games that one request may ask for. */
export const PAGE_SIZE = 100;

export interface MyGames {
  waiting: Schema<'InvitationSummary'>[];
  playing: GameSummary[];
  finished: GameSummary[];
}

/** This device's newest games and open invitations, after skipping some. */
export async function fetchMyGames(skip = 0, count = PAGE_SIZE): Promise<MyGames> {
  const ids = myGameIds().slice(skip, skip + count);
  if (ids.length === 0) return { waiting: [], playing: [], finished: [] };
  const { games, invitations } = await call(api.GET('/api/games', { params: { query: { ids: ids.join(',') } } }));
  games.sort((a, b) => b.created - a.created);
  return {
    waiting: invitations.filter(({ status }) => status === 'open' || status === 'choosing'),
    playing: games.filter(({ status }) => status !== 'over'),
    finished: games.filter(({ status }) => status === 'over'),
  };
}

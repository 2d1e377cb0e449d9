import { untrack } from 'svelte';
import { account } from '../api/account.svelte';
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

async function fetchHeld(ids: string[]): Promise<Schema<'Summaries'>> {
  if (ids.length === 0) return { games: [], invitations: [] };
  return call(api.GET('/api/games', { params: { query: { ids: ids.join(',') } } }));
}

/** The running games of the member who is signed in, on whichever device they began. */
async function fetchRunning(): Promise<GameSummary[]> {
  await account.ready;
  if (!account.member) return [];
  const params = { path: { name: account.member.name }, query: { outcome: 'playing' as const } };
  return (await call(api.GET('/api/members/{name}/games', { params }))).games.map(({ game }) => game);
}

/** This device's newest games and open invitations, after skipping some, and the account's running games. */
export async function fetchMyGames(skip = 0, count = PAGE_SIZE): Promise<MyGames> {
  const ids = untrack(myGameIds).slice(skip, skip + count);
  const [{ games, invitations }, running] = await Promise.all([fetchHeld(ids), fetchRunning()]);
  games.push(...running.filter(({ id }) => !ids.includes(id)));
  games.sort((a, b) => b.created - a.created);
  return {
    waiting: invitations.filter(({ status }) => status === 'open' || status === 'choosing'),
    playing: games.filter(({ status }) => status !== 'over'),
    finished: games.filter(({ status }) => status === 'over'),
  };
}

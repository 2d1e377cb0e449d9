import { untrack } from 'svelte';
import { account } from '../api/account.svelte';
import { api, call, type Schema } from '../api/client';
import type { ApiError } from '../api/problem';
import type { Side } from '../board/types';
import { keepRematch, myGameIds, seatsIn } from '../person/seats';

export type GameSummary = Schema<'GameSummary'>;

/** The most games that one request may ask for. */
export const PAGE_SIZE = 100;

/** A game, and the person's colour in it unless they had both. */
export interface MyGame {
  game: GameSummary;
  side: Side | null;
}

export interface MyGames {
  waiting: Schema<'InvitationSummary'>[];
  playing: MyGame[];
  finished: MyGame[];
}

export function isMyTurn({ game, side }: MyGame): boolean {
  return game.status === 'playing' && game.turn === side;
}

/** Games that wait for the person's move come first, and of those the ones with the least time left. */
export function byUrgency(one: MyGame, other: MyGame): number {
  const left = ({ game }: MyGame): number =>
    game.left_ms ?? (game.time?.white.per_move ? 1000 * game.time.white.initial : 0);
  return Number(isMyTurn(other)) - Number(isMyTurn(one)) || left(one) - left(other);
}

const withSide = (game: GameSummary): MyGame => ({ game, side: seatsIn(game.id)?.side ?? null });

export async function fetchHeldGames(ids: string[]): Promise<MyGame[]> {
  return (await fetchHeld(ids)).games.map(withSide);
}

async function fetchHeld(ids: string[]): Promise<Schema<'Summaries'>> {
  if (ids.length === 0) return { games: [], invitations: [] };
  return call(api.GET('/api/games', { params: { query: { ids: ids.join(',') } } }));
}

/** The running games and the invitations of the member who is signed in, on whichever device they began. */
async function fetchOwned(): Promise<{ games: MyGame[] } & Schema<'OwnInvitations'>> {
  await account.ready;
  if (!account.member) return { games: [], invitations: [] };
  const params = { path: { name: account.member.name }, query: { outcome: 'playing' as const } };
  const [{ games }, { invitations }] = await Promise.all([
    call(api.GET('/api/members/{name}/games', { params })),
    call(api.GET('/api/account/invitations')).catch(async (error: ApiError) => {
      if (error.status !== 401) throw error;
      await account.refresh();
      return { invitations: [] };
    }),
  ]);
  return { games, invitations };
}

/** This device's newest games and open invitations, after skipping some, and what the account has under way. */
export async function fetchMyGames(skip = 0, count = PAGE_SIZE): Promise<MyGames> {
  const ids = untrack(myGameIds).slice(skip, skip + count);
  const [held, owned] = await Promise.all([fetchHeld(ids), fetchOwned()]);
  // A rematch may have begun while this device was not listening.
  if (held.games.filter(({ id, rematch }) => rematch && keepRematch(id, rematch)).length > 0)
    return fetchMyGames(skip, count);
  const onlyHeld = held.games.filter(({ id }) => !owned.games.some(({ game }) => game.id === id));
  const games = [...owned.games, ...onlyHeld.map(withSide)];
  games.sort((a, b) => b.game.created - a.game.created);
  const invitations = [...held.invitations, ...owned.invitations.filter(({ id }) => !ids.includes(id))];
  return {
    waiting: invitations.filter(({ status }) => status === 'open' || status === 'choosing'),
    playing: games.filter(({ game }) => game.status !== 'over'),
    finished: games.filter(({ game }) => game.status === 'over'),
  };
}

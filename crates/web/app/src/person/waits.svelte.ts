// What the person waits for. While there is anything, the shell loads `calls/`, which listens for it on every page.
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { api, bearer, call } from '../api/client';
import type { ApiError } from '../api/problem';
import { migrate } from '../lib/storage.svelte';
import { seatsIn, tokensFor, type Seats } from './seats';
import { shelf } from './shelf';

export interface Wait {
  /** A challenge is an invitation in the lobby. */
  kind: 'invitation' | 'challenge' | 'rematch' | 'event';
  /** Of the invitation, the finished game or the event. */
  id: string;
  /** In an event, the player's. Otherwise it is that of the seat. */
  token?: string;
  /** The page to which the person has followed a call. They are not taken there twice. */
  answered?: string;
}

const DAY_MS = 24 * 3_600_000;
const LIFETIME_MS = { invitation: 7 * DAY_MS, challenge: 7 * DAY_MS, rematch: DAY_MS / 24, event: 60 * DAY_MS };
/** Each takes a socket. */
const MOST_OF_A_KIND = { invitation: 4, challenge: 6, rematch: 2, event: 6 };

const shelved = shelf<Wait>('waits');

export const keyOf = ({ kind, id, token = '' }: Wait): string => `${kind}.${id}.${token}`;

export function waits(): Wait[] {
  return shelved.items.map(({ value }) => value);
}

/** Begins a wait, or notes that it goes on. */
export function waitFor(wait: Wait): void {
  untrack(() => {
    shelved.put(keyOf(wait), { ...shelved.get(keyOf(wait)), ...wait });
    const ofItsKind = waits().filter(({ kind }) => kind === wait.kind);
    ofItsKind.slice(MOST_OF_A_KIND[wait.kind]).forEach(stopWaiting);
  });
}

export function stopWaiting(wait: Wait): void {
  untrack(() => shelved.remove(keyOf(wait)));
}

/** Ends the waits that have led to a game, if this tab is the one that the person is looking at. */
export function arrive(id: string, ...kinds: Wait['kind'][]): void {
  if (!document.hidden) for (const kind of kinds) stopWaiting({ kind, id });
}

/** Says from this device's seat that it still waits, or no longer does. */
export function tellInvitation(id: string, type: 'wait' | 'cancel'): Promise<unknown> {
  const options = { params: { path: { id } }, headers: bearer(tokensFor(id)[0]), body: { type } };
  return call(api.POST('/api/invitations/{id}/commands', options));
}

/** Calls off this device's challenges, or those that pass the test. */
export function withdrawChallenges(isMeant: (seats: Seats) => boolean = () => true): void {
  for (const wait of waits()) {
    const { kind, id } = wait;
    const seats = seatsIn(id);
    if (kind !== 'challenge' || !seats || !isMeant(seats)) continue;
    // One that was accepted just now still calls its player. One that cannot be reached lapses by itself.
    tellInvitation(id, 'cancel').then(
      () => stopWaiting(wait),
      (error: ApiError) => error.passing && stopWaiting(wait),
    );
  }
}

/** The game on this tab's screen, once it is known that the person has no moves to make in it, or has days for them. */
export const onlooking = $state({ game: '' });

/** What comes next for this device's players, in words, by the key of their wait. */
export const nextRounds = new SvelteMap<string, { event: string; game?: string; text: string }>();

/** The running games of each simul that this device hosts, by the event's id. */
export const hostedBoards = new SvelteMap<string, string[]>();

migrate<string>('challenge', (id) => waitFor({ kind: 'challenge', id }));
for (const { value, changed } of shelved.items) if (Date.now() - changed > LIFETIME_MS[value.kind]) stopWaiting(value);

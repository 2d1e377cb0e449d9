import { stored } from '../lib/storage.svelte';

interface Seats {
  /** One token, or two where this device plays both sides. They are not tied to a colour, since a rematch swaps those. */
  tokens: string[];
  since: number;
  /** Whether they are an account's, which can get them back by signing in. */
  owned?: boolean;
}

const seats = stored<Record<string, Seats>>('seats', {});

/** The id of the challenge that this device has waiting in the lobby. */
export const ownChallenge = stored<string | null>('challenge', null);

/** Remembers that this device plays in a game or hosts an invitation. */
export function keepSeats(id: string, tokens: readonly (string | null)[], owned = isOwned(id)): void {
  const kept = { tokens: tokens.filter((token) => token !== null), since: seats.value[id]?.since ?? Date.now(), owned };
  seats.value = { ...seats.value, [id]: kept };
}

export function tokensFor(id: string): string[] {
  return seats.value[id]?.tokens ?? [];
}

export function isOwned(id: string): boolean {
  return seats.value[id]?.owned ?? false;
}

/** The seats that no account has. */
export function guestSeats(): { id: string; tokens: string[] }[] {
  return Object.entries(seats.value).flatMap(([id, { tokens, owned }]) => (owned ? [] : [{ id, tokens }]));
}

export function forgetOwnedSeats(): void {
  seats.value = Object.fromEntries(Object.entries(seats.value).filter(([, { owned }]) => !owned));
}

/** The games and invitations of this device, newest first. */
export function myGameIds(): string[] {
  return Object.entries(seats.value)
    .sort(([, a], [, b]) => b.since - a.since)
    .map(([id]) => id);
}

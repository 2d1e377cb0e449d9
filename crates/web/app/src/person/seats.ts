import { account } from '../api/account.svelte';
import type { Schema } from '../api/client';
import { opposite, type Side } from '../board/types';
import { migrate } from '../lib/storage.svelte';
import { shelf, type Item } from './shelf';

/** This device's part in a game or an invitation. */
export interface Seats {
  /** One token, or two where this device plays both sides. */
  tokens: string[];
  /** Absent with both sides, and until it is known. */
  side?: Side;
  /** The member whose they are. The tokens end with the session, and signing in gets new ones. */
  owner?: string;
}

const seats = shelf<Seats>('seats');

migrate<Record<string, { tokens: string[]; since: number; owned?: boolean }>>('seats', (old) => {
  for (const [id, { tokens, since, owned }] of Object.entries(old))
    seats.put(id, { tokens, owner: owned ? account.member?.name : undefined }, since);
});

const isUsable = ({ owner }: Seats): boolean => !owner || owner === account.member?.name;

export function seatsIn(id: string): Seats | undefined {
  const kept = seats.get(id);
  return kept && isUsable(kept) ? kept : undefined;
}

export function tokensFor(id: string): string[] {
  return seatsIn(id)?.tokens ?? [];
}

/** Only a member's challenge has a rating, and a member's name is theirs alone. */
export function isOwnChallenge({ id, name, rating }: Schema<'Challenge'>): boolean {
  return tokensFor(id).length > 0 || (rating !== null && name === account.member?.name);
}

/** Remembers seats. What is left out stays as it was. */
export function keepSeats(id: string, change: Partial<Seats>): void {
  const kept = { tokens: [], ...seatsIn(id), ...change };
  if (JSON.stringify(kept) !== JSON.stringify(seats.get(id))) seats.put(id, kept);
}

/** The players keep their tokens and change colours. Tells whether the rematch was unknown here. */
export function keepRematch(id: string, rematch: string): boolean {
  const kept = seatsIn(id);
  if (!kept || seatsIn(rematch)) return false;
  keepSeats(rematch, { ...kept, side: kept.side && opposite(kept.side) });
  return true;
}

/** The owner of seats that the hall has just given. It knows better than this page whether a session has ended. */
export async function ownerIf(owned: boolean): Promise<string | undefined> {
  if (owned !== (account.member !== null)) await account.refresh().catch(() => {});
  return owned ? account.member?.name : undefined;
}

export function forgetSeats(id: string): void {
  seats.remove(id);
}

export function forgetOwnedSeats(): void {
  for (const { id, value } of seats.items) if (value.owner) seats.remove(id);
}

function usable(): Item<Seats>[] {
  return seats.items.filter(({ value }) => isUsable(value));
}

/** The games and invitations of this device, newest first. */
export function myGameIds(): string[] {
  return usable().map(({ id }) => id);
}

/** The seats that no account has. */
export function guestSeats(): { id: string; tokens: string[] }[] {
  return usable().flatMap(({ id, value: { tokens, owner } }) => (owner ? [] : [{ id, tokens }]));
}

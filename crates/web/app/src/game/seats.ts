import { stored } from '../lib/storage.svelte';

interface Seats {
  /** One token, or two where this device plays both sides. They are not tied to a colour, since a rematch swaps those. */
  tokens: string[];
  since: number;
}

const seats = stored<Record<string, Seats>>('seats', {});

/** Remembers that this device plays in a game or hosts an invitation. */
export function keepSeats(id: string, tokens: readonly (string | null)[]): void {
  const kept = { tokens: tokens.filter((token) => token !== null), since: seats.value[id]?.since ?? Date.now() };
  seats.value = { ...seats.value, [id]: kept };
}

export function tokensFor(id: string): string[] {
  return seats.value[id]?.tokens ?? [];
}

/** The games and invitations of this device, newest first. */
export function myGameIds(): string[] {
  return Object.entries(seats.value)
    .sort(([, a], [, b]) => b.since - a.since)
    .map(([id]) => id);
}

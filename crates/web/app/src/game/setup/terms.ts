import { account } from '../../api/account.svelte';
import { api, call, type Schema } from '../../api/client';
import { opposite, type Side } from '../../board/types';
import { settings } from '../../lib/settings';
import { stored } from '../../lib/storage.svelte';
import { keepSeats, ownerIf } from '../../person/seats';
import { waitFor, withdrawChallenges } from '../../person/waits.svelte';
import type { TimeControl } from '../time';

const OPPONENTS = ['friend', 'lobby', 'screen', 'bot'] as const;
export type Opponent = (typeof OPPONENTS)[number];
export type Setup = Schema<'GameSetup'>;

/** The first player's time, and the second's where it differs. With neither there is no clock. */
export interface Timing {
  first: TimeControl | null;
  second: TimeControl | null;
}

export interface BotStrength {
  level: number;
  /** A finer choice, which counts in place of the level. */
  rating: number | null;
}

/** How a game is played, whatever is played. */
export interface Terms extends BotStrength {
  timing: Timing;
  colour: Side | 'random';
  rules: 'fide' | 'mess-hall';
  manualPress: boolean;
  rated?: boolean;
}

export function opponentNamed(name: string | null | undefined): Opponent | undefined {
  return OPPONENTS.find((opponent) => opponent === name);
}

/** Whether the opponent is a person on another device, who brings their own army or deck. */
export function isRemote(opponent: Opponent): boolean {
  return opponent === 'friend' || opponent === 'lobby';
}

/** A remembered wish for a rated game counts only for a member. */
export function isRated(opponent: Opponent, terms: Terms): boolean {
  return terms.rated === true && isRemote(opponent) && account.member !== null;
}

/** The terms last used against this kind of opponent. */
export function rememberedTerms(opponent: Opponent): { value: Terms } {
  return stored<Terms>(`terms.${opponent}`, {
    timing: { first: isRemote(opponent) ? { initial: 600, increment: 5 } : null, second: null },
    colour: isRemote(opponent) ? 'random' : 'white',
    level: 2,
    rating: null,
    rules: 'fide',
    manualPress: false,
    rated: opponent === 'lobby',
  });
}

/** A timing as the API takes it, when the first player has `side`. */
export function clocksOf({ first, second }: Timing, side: Side): Pick<Setup, 'clock' | 'black_clock'> {
  if (!first) return {};
  if (!second) return { clock: first };
  return side === 'white' ? { clock: first, black_clock: second } : { clock: second, black_clock: first };
}

/** Creates the game or the invitation, keeps this device's seats, and returns the address of its page. */
export async function startGame(
  opponent: Opponent,
  terms: Terms,
  setupFor: (side: Side) => Setup,
  { names, to }: { names?: Record<Side, string>; to?: string } = {},
): Promise<string> {
  const drawn = terms.colour !== 'random' ? terms.colour : Math.random() < 0.5 ? 'white' : 'black';
  const side = opponent === 'screen' ? 'white' : drawn;
  const setup = { rules: terms.rules, ...clocksOf(terms.timing, side), ...setupFor(side) };
  const name = settings.name.value.trim() || undefined;

  if (isRemote(opponent)) {
    const body = { setup, side, name, to, open: opponent === 'lobby', rated: isRated(opponent, terms) };
    const { token, owned, invitation } = await call(api.POST('/api/invitations', { body }));
    keepSeats(invitation.id, { tokens: [token], side, owner: await ownerIf(owned) });
    // A device waits for one opponent at a time.
    if (body.open) withdrawChallenges();
    waitFor({ kind: body.open ? 'challenge' : 'invitation', id: invitation.id });
    return `/join/${invitation.id}`;
  }
  const strength = terms.rating === null ? { level: terms.level } : { rating: terms.rating };
  const seating =
    opponent === 'bot'
      ? { names: { [side]: name }, bot: { side: opposite(side), ...strength } }
      : { names, one_screen: true, manual_press: terms.manualPress && terms.timing.first !== null };
  const { id, seats, owned } = await call(api.POST('/api/games', { body: { ...setup, ...seating } }));
  const tokens = [seats.white, seats.black].filter((token) => token !== null);
  keepSeats(id, { tokens, side: opponent === 'bot' ? side : undefined, owner: await ownerIf(owned) });
  return `/game/${id}`;
}

import { api, call, type Schema } from '../../api/client';
import { opposite, type Side } from '../../board/types';
import { settings } from '../../lib/settings';
import { stored } from '../../lib/storage.svelte';
import { keepSeats } from '../seats';
import type { TimeControl } from '../time';

export type Opponent = 'friend' | 'screen' | 'bot';
export type Setup = Schema<'GameSetup'>;

/** The first player's time, and the second's where it differs. With neither there is no clock. */
export interface Timing {
  first: TimeControl | null;
  second: TimeControl | null;
}

/** How a game is played, whatever is played. */
export interface Terms {
  timing: Timing;
  colour: Side | 'random';
  level: number;
  rules: 'fide' | 'mess-hall';
  manualPress: boolean;
}

/** The terms last used against this kind of opponent. */
export function rememberedTerms(opponent: Opponent): { value: Terms } {
  return stored<Terms>(`terms.${opponent}`, {
    timing: { first: opponent === 'friend' ? { initial: 600, increment: 5 } : null, second: null },
    colour: opponent === 'friend' ? 'random' : 'white',
    level: 2,
    rules: 'fide',
    manualPress: false,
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
  screenNames?: Record<Side, string>,
): Promise<string> {
  const drawn = terms.colour !== 'random' ? terms.colour : Math.random() < 0.5 ? 'white' : 'black';
  const side = opponent === 'screen' ? 'white' : drawn;
  const setup = { rules: terms.rules, ...clocksOf(terms.timing, side), ...setupFor(side) };
  const name = settings.name.value.trim() || undefined;

  if (opponent === 'friend') {
    const { token, invitation } = await call(api.POST('/api/invitations', { body: { setup, side, name } }));
    keepSeats(invitation.id, [token]);
    return `/join/${invitation.id}`;
  }
  const seating =
    opponent === 'bot'
      ? { names: { [side]: name }, bot: { side: opposite(side), level: terms.level } }
      : { names: screenNames, one_screen: true, manual_press: terms.manualPress && terms.timing.first !== null };
  const { id, seats } = await call(api.POST('/api/games', { body: { ...setup, ...seating } }));
  keepSeats(id, [seats.white, seats.black]);
  return `/game/${id}`;
}

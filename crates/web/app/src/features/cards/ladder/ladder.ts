import { api, call, type Schema } from '../../../api/client';
import { untilAnswered } from '../../../api/retry';
import { settings } from '../../../lib/settings';
import { keepSeats, ownerIf } from '../../../person/seats';
import { asSolver } from '../../../person/solver';

export type Rung = Schema<'Rung'>;

export const fetchLadder = (): Promise<Rung[]> =>
  untilAnswered((signal) => call(api.GET('/api/cards/ladder', { headers: asSolver(), signal })));

/** Starts a game against a rung's bot, and returns its page. */
export async function challenge(rung: number): Promise<string> {
  const body = { name: settings.name.value.trim() || undefined };
  const options = { params: { path: { rung } }, headers: asSolver(), body };
  const { id, seats, owned } = await call(api.POST('/api/cards/ladder/{rung}', options));
  keepSeats(id, { tokens: seats.white ? [seats.white] : [], side: 'white', owner: await ownerIf(owned) });
  return `/game/${id}`;
}

// A daily puzzle's solution on its way to the hall.
import { bearer, send, type Schema } from '../../../api/client';
import { outbox, type Parcel } from '../../../person/outbox.svelte';
import { t } from '../../../words';
import { fromSolver } from '../../../person/solver';
import type { Solution } from '../play/attempts';

const TOPIC = 'maze';
const ATTEMPT_MS = 6000;

export const waitingResults = (): Parcel[] => outbox.waiting(TOPIC);

/** Only a guest who has asked for it sends a `name`. */
export function queueResult(day: string, { turns, helped, at }: Solution, name?: string): void {
  const body: Schema<'NewMazeResult'> = { turns, helped, name, solved_at: at };
  const label = t('maze-daily-parcel', { day });
  const path = `/api/mazes/daily/${day}/results`;
  outbox.queue({ topic: TOPIC, label, method: 'POST', path, body, ...fromSolver() });
}

/** The hall marks whatever reaches it after help was given, so what was solved before has to get there first. */
export async function sendResultsNow(): Promise<void> {
  for (const { method, path, body, token } of waitingResults()) {
    await send(method, path, { body, headers: bearer(token), signal: AbortSignal.timeout(ATTEMPT_MS) });
  }
}

import { fetchEvent, post } from '../../../api/events';
import { untilAnswered } from '../../../api/retry';
import { keepPlayer } from '../../../person/event-links';
import { waitFor } from '../../../person/waits.svelte';

/** Enters a new simul's host, whose games then call this device. */
export async function seatHost(id: string, organiser: string, name: string): Promise<void> {
  const { no, token } = await untilAnswered((signal) =>
    post(id, organiser, { command: 'register', name }, 'host', signal),
  );
  if (!no || !token) return;
  keepPlayer({ event: id, token, name, no });
  const { settings } = await fetchEvent(id);
  settings.simul.host = no;
  await untilAnswered((signal) => post(id, organiser, { command: 'configure', settings }, 'host', signal));
  if (settings.online) waitFor({ kind: 'event', id, token });
}

import { ApiError } from '../../api/problem';
import { stored } from '../../lib/storage.svelte';
import { router } from '../../shell/router.svelte';
import { fetchEvent, type EventPage } from './api';

const STAFF = ['organiser', 'arbiter', 'assistant'] as const;
type Role = (typeof STAFF)[number] | 'player';

/** A token for each role, so that trying out the assistants' link does not cost an organiser their own. */
const tokens = stored<Record<string, Partial<Record<Role, string>>>>('events', {});

export function keepToken(id: string, role: Role, token: string | undefined): void {
  tokens.value = { ...tokens.value, [id]: { ...tokens.value[id], [role]: token } };
}

export function playerToken(id: string): string | undefined {
  return tokens.value[id]?.player;
}

/** The highest role that this device has among an event's staff. */
export function staffRole(id: string): Role | undefined {
  return STAFF.find((role) => tokens.value[id]?.[role]);
}

export function staffToken(id: string): string | undefined {
  const role = staffRole(id);
  return role && tokens.value[id]?.[role];
}

/** Opens the desk with the token in the address, or else with one that this device has kept. */
export async function openDesk(id: string): Promise<{ token: string; page: EventPage }> {
  const given = location.hash.slice(1);
  const token = given || staffToken(id);
  if (!token) throw new ApiError(403, "The desk opens with the organiser's, an arbiter's or an assistant's link.");
  try {
    const page = await fetchEvent(id, token);
    const role = STAFF.find((role) => role === page.staff?.actor.role);
    if (!role) throw new ApiError(403, "This is a player's link, which does not open the desk.");
    keepToken(id, role, token);
    // The desk's screen is often in plain sight.
    if (given) router.go(location.pathname + location.search, { replace: true });
    return { token, page };
  } catch (error) {
    const role = staffRole(id);
    if (role && !given && error instanceof ApiError && error.status === 403) keepToken(id, role, undefined);
    throw error;
  }
}

import { api, call, type Schema } from './client';

export function fetchHall(): Promise<Schema<'HallInfo'>> {
  return call(api.GET('/api/hall'));
}

/** A link to `path` that other devices can follow, which `localhost` in the address bar would not give. */
export async function shareLink(path: string): Promise<{ url: string; advice: string | null }> {
  const hall = await fetchHall().catch(() => undefined);
  return { url: new URL(path, hall?.share.url ?? location.origin).href, advice: hall?.share.advice ?? null };
}

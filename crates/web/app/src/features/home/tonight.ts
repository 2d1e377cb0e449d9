// The home page's live parts. They are fetched once the page is there, so that they do not hold it up.
import type { Schema } from '../../api/client';
import { followPage } from '../../api/live-page.svelte';

export { default as Room } from './Room.svelte';
export { default as Showpiece } from './Showpiece.svelte';

/** Follows the lobby's chess and who is here, until the function that it returns is called. */
export function follow(onpage: (lobby: Schema<'LobbyPage'>) => void): () => void {
  const line = followPage('/api/lobby/live?game=chess', { onpage });
  return () => line.close();
}

import { untrack } from 'svelte';
import { api, call, type Schema } from '../../api/client';
import { followPage, type PageLine } from '../../api/live-page.svelte';
import type { Connection } from '../../api/live.svelte';
import { Pages } from '../../api/pages.svelte';

type Query = { game?: string };
type FirstPages = Schema<'LobbyPage'>;

/** The lobby's two lists. Their first pages come by a socket, and any further ones on request. Create it while a component is set up. */
export class Lobby {
  readonly challenges: Pages<Query, Schema<'Challenge'>>;
  readonly games: Pages<Query, Schema<'GameSummary'>>;
  #line = $state.raw<PageLine<FirstPages>>();
  #first: FirstPages | undefined;

  constructor(kind: () => string) {
    const query = (): Query => ({ game: kind() || undefined });
    this.challenges = new Pages(query, async (query, after) => {
      const params = { query: { ...query, after } };
      const page = (!after && this.#first?.waiting) || (await call(api.GET('/api/lobby/challenges', { params })));
      return { items: page.challenges, next: page.next };
    });
    this.games = new Pages(query, async (query, after) => {
      const params = { query: { ...query, after } };
      const page = (!after && this.#first?.playing) || (await call(api.GET('/api/lobby/games', { params })));
      return { items: page.games, next: page.next };
    });
    $effect(() => {
      const path = `/api/lobby/live${kind() && `?game=${encodeURIComponent(kind())}`}`;
      const line = untrack(() => followPage<FirstPages>(path, { onpage: (pages) => this.#show(pages) }));
      this.#line = line;
      this.#first = undefined;
      return () => line.close();
    });
  }

  get connection(): Connection {
    return this.#line?.state ?? 'connecting';
  }

  #show(pages: FirstPages): void {
    const before = this.#first;
    this.#first = pages;
    if (pages.waiting !== before?.waiting) void this.challenges.reload();
    if (pages.playing !== before?.playing) void this.games.reload();
  }
}

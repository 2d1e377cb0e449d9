import { onDestroy } from 'svelte';
import { api, call, type Schema } from '../../../api/client';
import { followPage, type PageLine } from '../../../api/live-page.svelte';

export type Race = Schema<'MazeRace'>;

export const fetchRace = (id: string): Promise<Race> =>
  call(api.GET('/api/mazes/races/{id}', { params: { path: { id } } }));

/** A race that keeps itself up to date. Create it while a component is set up. */
export class LiveRace {
  page: Race;
  /** The same object for as long as the race lasts, so that no new page restarts the play. */
  puzzle: Race['puzzle'];
  readonly line: PageLine<Race>;

  constructor(id: string, first: Race) {
    this.page = $state.raw(first);
    this.puzzle = $state.raw(first.puzzle);
    const onpage = (page: Race): void => {
      this.page = page;
      this.puzzle ??= page.puzzle;
    };
    this.line = followPage(`/api/mazes/races/${id}/live`, { onpage });
    onDestroy(() => this.line.close());
  }
}

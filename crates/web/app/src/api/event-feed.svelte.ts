import { distinctNames } from '../lib/names';
import { followPage, type PageLine } from './live-page.svelte';
import type { Connection } from './live.svelte';
import { ApiError } from './problem';
import { fetchEvent, type EventPage, type Player, type Round, type Team } from './events';

/** A page of an event that keeps itself up to date. Create it while a component is set up. */
export class Feed<Page> {
  page: Page;
  /** The hall's time, since a phone's own clock may be wrong. */
  now = $state(Date.now());
  /** When the page was last known to be current. */
  asOf = $state(Date.now());
  /** Set when the link has been replaced, or the event deleted. */
  refusal = $state.raw<ApiError>();
  readonly #live: PageLine<Page>;
  #ahead = 0;

  constructor(
    readonly id: string,
    first: Page,
    readonly token?: string,
  ) {
    this.page = $state.raw(first);
    const onrefused = (): void =>
      void fetchEvent(id, token).catch(
        (error) => error instanceof ApiError && [403, 404].includes(error.status) && (this.refusal = error),
      );
    this.#live = followPage(`/api/events/${id}/live`, {
      token,
      onpage: (page, now) => this.#hear(page, now),
      onrefused,
    });
    $effect(() => {
      const ticks = setInterval(() => this.#tick(), 1000);
      return () => {
        clearInterval(ticks);
        this.#live.close();
      };
    });
  }

  get connection(): Connection {
    return this.#live.state;
  }

  #tick(): void {
    this.now = Date.now() + this.#ahead;
    if (this.connection === 'live') this.asOf = this.now;
  }

  #hear(page: Page, now: number): void {
    this.#ahead = now - Date.now();
    this.page = page;
    this.#tick();
  }
}

/** A whole event. */
export class LiveEvent extends Feed<EventPage> {
  readonly #players = $derived(Object.fromEntries(this.page.players.map((player) => [player.no, player])));
  readonly #names = $derived(distinctNames(this.page.players));

  /** The last round that has begun. */
  get latest(): Round | undefined {
    return this.page.rounds[this.page.round - 1];
  }

  team(no: number | null | undefined): Team | undefined {
    return this.page.teams.find((team) => team.no === no);
  }

  /** That of a player, or in a team event of a team. */
  sideName(no: number | null | undefined): string {
    return this.page.format.teams ? (this.team(no)?.name ?? '') : this.name(no);
  }

  /** Likewise. */
  sectionOf(no: number): number | undefined {
    return this.#side(no)?.section;
  }

  #side(no: number | null | undefined): Player | Team | undefined {
    return this.page.format.teams ? this.team(no) : this.player(no);
  }

  player(no: number | null | undefined): Player | undefined {
    return this.#players[no ?? 0];
  }

  /** With what tells the player from any namesake. */
  name(no: number | null | undefined): string {
    return this.#names.get(no ?? 0) ?? '';
  }
}

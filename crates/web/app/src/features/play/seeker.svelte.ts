import type { Schema } from '../../api/client';
import { followPage, type PageLine } from '../../api/live-page.svelte';
import type { Connection } from '../../api/live.svelte';
import { ApiError, messageOf } from '../../api/problem';
import { rememberedTerms, startGame, type Terms } from '../../game/setup/terms';
import { timeName, type TimeControl } from '../../game/time';
import { settings } from '../../lib/settings';
import { isOwnChallenge } from '../../person/seats';
import { stopWaiting, tellInvitation } from '../../person/waits.svelte';
import { router } from '../../routing/router.svelte';
import { joinChallenge } from './invitation.svelte';

type Challenge = Schema<'Challenge'>;

/**
 * Looks for a casual game of chess at one clock: it accepts the oldest such challenge in the lobby, or else posts one.
 * Two who post at the same moment find each other, since the younger challenge gives way to the older.
 */
export class Seeker {
  error = $state('');
  readonly #line: PageLine<Schema<'LobbyPage'>>;
  /** The newest first. */
  #listed: Challenge[] = [];
  #own: string | undefined;
  readonly #refused: string[] = [];
  #isOver = false;
  /** Steps are taken one at a time. */
  #steps = Promise.resolve();

  constructor(private readonly control: TimeControl) {
    this.#line = followPage('/api/lobby/live?game=chess', {
      onpage: ({ waiting }: Schema<'LobbyPage'>) => {
        this.#listed = waiting.challenges;
        this.#take(() => this.#look());
      },
    });
  }

  get connection(): Connection {
    return this.#line.state;
  }

  playBot(): void {
    this.#take(async () => {
      if (await this.#withdraw()) this.#begin(await startGame('bot', this.#terms, () => ({ game: 'chess' })));
    });
  }

  close(): void {
    this.#line.close();
    this.#isOver = true;
    this.#steps = this.#steps.then(async () => void (await this.#withdraw())).catch(() => {});
  }

  get #terms(): Terms {
    const timing = { first: this.control, second: null };
    return { ...rememberedTerms('bot').value, timing, colour: 'random', rules: 'fide', rated: false };
  }

  #take(step: () => Promise<void>): void {
    this.#steps = this.#steps.then(async () => {
      if (this.#isOver) return;
      this.error = '';
      await step().catch((error: unknown) => (this.error = messageOf(error)));
    });
  }

  async #look(): Promise<void> {
    const place = this.#listed.findIndex(({ id }) => id === this.#own);
    if (this.#own && place < 0) return;
    const rival = this.#listed.slice(place + 1).findLast((challenge) => this.#fits(challenge));
    if (!rival) {
      this.#own ??= (await startGame('lobby', this.#terms, () => ({ game: 'chess' }))).split('/').at(-1);
    } else if (await this.#withdraw()) {
      await this.#accept(rival.id);
    }
  }

  #fits(challenge: Challenge): boolean {
    const { id, rated, custom, rules, time } = challenge;
    const hasClock = timeName(time) === timeName({ white: this.control, black: this.control });
    return (
      hasClock && !rated && !custom && rules === 'fide' && !isOwnChallenge(challenge) && !this.#refused.includes(id)
    );
  }

  async #accept(id: string): Promise<void> {
    try {
      await joinChallenge(id, settings.name.value.trim() || undefined);
      this.#begin(`/game/${id}`);
    } catch (error) {
      // Somebody was quicker, or one of the two has blocked the other.
      if (!(error instanceof ApiError && [403, 409, 410].includes(error.status))) throw error;
      this.#refused.push(id);
      await this.#look();
    }
  }

  /** False if the challenge has just been accepted. Its player is then called to the board as for any other. */
  async #withdraw(): Promise<boolean> {
    const id = this.#own;
    if (!id) return true;
    try {
      await tellInvitation(id, 'cancel');
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) return false;
      throw error;
    }
    stopWaiting({ kind: 'challenge', id });
    this.#own = undefined;
    return true;
  }

  /** In place of this page, so that Back does not look for another game. */
  #begin(address: string): void {
    router.go(address, { replace: !this.#isOver });
    this.#isOver = true;
  }
}

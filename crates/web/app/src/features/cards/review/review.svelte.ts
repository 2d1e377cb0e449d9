import { SvelteMap } from 'svelte/reactivity';
import { api, call, type Schema } from '../../../api/client';
import { messageOf } from '../../../api/problem';
import { untilAnswered } from '../../../api/retry';
import type { Replay } from '../../../game/replay.svelte';
import type { GameSession } from '../../../game/session.svelte';
import type { Ply } from '../../../game/types';
import { router } from '../../../routing/router.svelte';
import { isEnd } from '../table/plays';

export type Verdict = Schema<'ReviewedPlay'>;
/** A play with its place among the game's moves. */
export type Play = Ply & { ply: number; verdict?: Verdict };

/** The review of a finished game. It is open while the address says so, so a reload finds it. Create it in a component. */
export class Review {
  error = $state('');
  isJudging = $state(false);
  readonly #verdicts = new SvelteMap<number, Verdict>();
  /** The place of the play whose better one is on the board. */
  #compared = $state<number>();

  constructor(
    private readonly session: GameSession,
    private readonly replay: Replay,
    private readonly isPossible: () => boolean,
  ) {
    const wanted = $derived(this.isOpen && session.view.id);
    $effect(() => {
      if (!wanted) return;
      const closed = new AbortController();
      void this.#judge(wanted, closed.signal);
      return () => closed.abort();
    });
  }

  get isOpen(): boolean {
    return router.query('review') === 'yes' && this.isPossible();
  }

  /** All that is judged, which the ends of turns are not. */
  get plays(): Play[] {
    return this.session.view.moves.flatMap((move, ply) =>
      isEnd(move) ? [] : [{ ...move, ply, verdict: this.#verdicts.get(ply) }],
    );
  }

  /** How many of those have led to the position on the board. */
  get played(): number {
    return this.replay.played.filter((move) => !isEnd(move)).length;
  }

  get current(): Play | undefined {
    return this.isOpen ? this.plays[this.played - 1] : undefined;
  }

  /** The moment that the verdict is about, so that the hands are shown as they were then. */
  get judgedPly(): number | undefined {
    return this.current?.ply;
  }

  /** The better play, while that is shown in place of the one that was made. */
  get instead(): Ply | undefined {
    return (this.#compared === this.judgedPly && this.current?.verdict?.better) || undefined;
  }

  verdictOn(move: Ply): Verdict | undefined {
    return this.isOpen ? this.#verdicts.get(this.session.view.moves.indexOf(move)) : undefined;
  }

  open(): void {
    router.go(`${router.path}?review=yes`, { replace: true });
  }

  close(): void {
    router.go(router.path, { replace: true });
  }

  /** To the position after so many plays. */
  goTo(played: number): void {
    this.replay.ply = (this.plays[played - 1]?.ply ?? -1) + 1;
  }

  compare(): void {
    this.#compared = this.instead ? undefined : this.judgedPly;
  }

  async #judge(id: string, signal: AbortSignal): Promise<void> {
    this.isJudging = true;
    this.error = '';
    try {
      for (let from: number | null = 0; from !== null;) {
        const params: { path: { id: string }; query: { from: number } } = { path: { id }, query: { from } };
        const ask = (attempt: AbortSignal): Promise<Schema<'CardReview'>> =>
          call(api.GET('/api/games/{id}/cards/review', { params, signal: attempt }));
        const { plays, next } = await untilAnswered(ask, { signal });
        for (const verdict of plays) this.#verdicts.set(verdict.ply, verdict);
        from = next;
      }
    } catch (error) {
      if (signal.aborted) return;
      this.error = messageOf(error);
    }
    this.isJudging = false;
  }
}

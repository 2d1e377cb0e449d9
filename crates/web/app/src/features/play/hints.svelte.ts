import { api, bearer, call, type Schema } from '../../api/client';
import type { Arrow } from '../../board/types';
import type { GameSession } from '../../game/session.svelte';
import { arrowOf, arrowsFor } from '../../game/tactics';
import { Task } from '../../ui/task.svelte';

export type Help = 'move' | 'threat';

/** A beginner's help in a game against the bot. What it shows goes with the next move. */
export class Hints {
  readonly task = new Task();
  #answer = $state.raw<{ help: Help; hint: Schema<'Hint'> }>();

  constructor(private readonly session: () => GameSession) {}

  get areOffered(): boolean {
    const { view, side } = this.session();
    return view.info.mode === 'bot' && view.status === 'playing' && side !== null;
  }

  get isOwnTurn(): boolean {
    const { view, side, pending } = this.session();
    return view.turn === side && !pending;
  }

  get isInCheck(): boolean {
    return this.session().view.check !== null;
  }

  get shown(): { help: Help; hint: Schema<'Hint'> } | undefined {
    return this.isOwnTurn && this.#answer?.hint.fen === this.session().view.fen ? this.#answer : undefined;
  }

  get arrows(): Arrow[] {
    const { help, hint } = this.shown ?? {};
    if (help === 'threat') return hint?.threat ? arrowsFor(hint.threat) : [];
    return arrowOf(hint?.best?.move);
  }

  async ask(help: Help): Promise<void> {
    const { view, tokens } = this.session();
    const options = { params: { path: { id: view.id } }, headers: bearer(tokens[0]) };
    await this.task.run(async () => {
      this.#answer = { help, hint: this.shown?.hint ?? (await call(api.GET('/api/games/{id}/hint', options))) };
    });
  }
}

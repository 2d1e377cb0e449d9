import { api, call, type Schema } from '../../api/client';
import { Answers } from './answers.svelte';
import type { Study } from '../study.svelte';

export const LINES = 3;
/** A quick search, then a proper one; and on request a long one. */
const THOUGHTS_MS = [150, 900, 5000];
/** So that a held arrow key asks about nothing that it passes. */
const SETTLE_MS = 120;

type Found = Schema<'BestLines'> & { thoughts: number };

/** The engine's view of the position on the board. Create it while a component is set up. */
export class EngineView {
  readonly answers: Answers<Schema<'AnalysisPath'>, Found>;
  /** The position in which the user asked for the long thought. */
  #deepened = '';

  constructor(
    private readonly study: Study,
    /** The user's switch. */
    readonly on: { value: boolean },
    paused: () => boolean,
  ) {
    this.answers = new Answers(
      () => (on.value && !paused() ? study.path() : null),
      (path, signal, known) => this.#think(path, signal, known),
    );
  }

  get canDeepen(): boolean {
    const { value, busy } = this.answers;
    return !busy && value !== undefined && value.lines.length > 0 && value.thoughts < THOUGHTS_MS.length;
  }

  turn(on: boolean): void {
    this.on.value = on;
  }

  deepen(): void {
    this.#deepened = this.study.fen;
    this.answers.askAgain();
  }

  async *#think(path: Schema<'AnalysisPath'>, signal: AbortSignal, known?: Found): AsyncIterable<Found> {
    const wanted = THOUGHTS_MS.slice(known?.thoughts, this.#deepened === this.study.fen ? undefined : -1);
    if (wanted.length > 0) await new Promise((resume) => setTimeout(resume, SETTLE_MS));
    for (const think_ms of wanted) {
      const found = await call(api.POST('/api/analysis/lines', { body: { ...path, lines: LINES, think_ms }, signal }));
      // In a busy hall a longer thought may get less far.
      known = { ...(known && known.depth > found.depth ? known : found), thoughts: THOUGHTS_MS.indexOf(think_ms) + 1 };
      yield known;
    }
  }
}

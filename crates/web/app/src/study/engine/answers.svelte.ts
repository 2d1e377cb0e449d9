import { untrack } from 'svelte';
import { ApiError, messageOf } from '../../api/problem';

const RETRY_MS = 3000;
const REMEMBERED = 400;

/** Yields better and better answers to one question. It is told the best so far. */
type Ask<Question, Answer> = (question: Question, signal: AbortSignal, known?: Answer) => AsyncIterable<Answer>;

/**
 * The server's answers about the position on the board. Unlike `Latest` it never shows an answer to another
 * position, and it remembers, so that stepping back is instant. Create it while a component is set up.
 */
export class Answers<Question, Answer> {
  error = $state('');
  busy = $state(false);
  #known = $state.raw<[string, Answer][]>([]);
  #attempt = $state(0);
  readonly #asked: string;

  /** There is no question while `question` returns null. */
  constructor(question: () => Question | null, ask: Ask<Question, Answer>) {
    this.#asked = $derived(JSON.stringify(question()));
    $effect(() => {
      void this.#attempt;
      const asked = this.#asked;
      const outdated = new AbortController();
      untrack(() => void this.#follow(asked, outdated.signal, ask));
      return () => outdated.abort();
    });
  }

  get value(): Answer | undefined {
    return this.#known.find(([asked]) => asked === this.#asked)?.[1];
  }

  askAgain(): void {
    this.#attempt += 1;
  }

  async #follow(asked: string, signal: AbortSignal, ask: Ask<Question, Answer>): Promise<void> {
    const question = JSON.parse(asked) as Question | null;
    this.error = '';
    this.busy = question !== null;
    if (question === null) return;
    try {
      for await (const answer of ask(question, signal, this.value)) {
        this.#known = [[asked, answer], ...this.#known.filter(([other]) => other !== asked).slice(0, REMEMBERED)];
      }
    } catch (error) {
      if (signal.aborted) return;
      this.error = messageOf(error);
      if (error instanceof ApiError && error.passing) setTimeout(() => signal.aborted || this.askAgain(), RETRY_MS);
    }
    if (!signal.aborted) this.busy = false;
  }
}

import { SvelteMap } from 'svelte/reactivity';
import { ApiError, messageOf } from '../../../api/problem';
import { untilAnswered } from '../../../api/retry';
import { t } from '../../../words';
import { fetchTurns, solve, type Answer, type Puzzle, type Turn } from '../api';
import { standingAfter } from '../../../maze/standing';
import { sendResultsNow } from '../daily/results';
import { attemptAt, isSolved, saveAttempt, withTurn, type Attempt } from './attempts';

/** One maze being played. The turns live on this device; the hall is only asked what may come next. */
export class Run {
  /** Whether the hall has failed to answer, and is being asked again. */
  offline = $state(false);
  fault = $state('');
  /** What may follow each sequence of turns that has been seen, so that undo and redo need no network. */
  readonly #offers = new SvelteMap<string, Turn[]>();

  readonly attempt = $derived.by(() => attemptAt(this.puzzle.maze));
  readonly turns = $derived(this.attempt.line.slice(0, this.attempt.played));
  readonly standing = $derived.by(() => standingAfter(this.puzzle.rows, this.turns));
  readonly solved = $derived(isSolved(this.attempt));
  /** Names the position, and changes with it. */
  readonly key = $derived(this.#texts.join(' '));
  /** Undefined until the hall has answered. */
  readonly legal = $derived(this.solved ? [] : this.#offers.get(this.key));

  constructor(
    readonly puzzle: Puzzle,
    /** Called when the attempt has a new best solution. */
    private readonly onbest: () => void,
  ) {}

  get #texts(): string[] {
    return this.turns.map(({ text }) => text);
  }

  /** Asks what may come next until the hall answers, or `signal` says that the position has changed. */
  async fetchLegal(signal: AbortSignal): Promise<void> {
    const key = this.key;
    const texts = this.#texts;
    const onretry = (): void => void (this.offline ||= !signal.aborted);
    this.offline = false;
    this.fault = '';
    if (this.legal) return;
    try {
      this.#offers.set(key, await untilAnswered((it) => fetchTurns(this.puzzle.maze, texts, it), { onretry, signal }));
      this.offline = false;
    } catch (error) {
      if (!signal.aborted) this.fault = messageOf(error);
    }
  }

  play(turn: Turn): void {
    const { best } = this.attempt;
    saveAttempt(withTurn(this.attempt, turn));
    if (this.attempt.best !== best) this.onbest();
  }

  /** Undoes or redoes, until so many turns are played. */
  goTo(played: number): void {
    this.#change({ played: Math.max(0, Math.min(played, this.attempt.line.length)) });
  }

  /** Why a turn that is not on offer cannot be played. */
  async whyNot(text: string): Promise<string> {
    try {
      await fetchTurns(this.puzzle.maze, [...this.#texts, text], AbortSignal.timeout(3000));
    } catch (error) {
      if (error instanceof ApiError && !error.passing) return error.message;
    }
    return t('mazes-refused');
  }

  /** A hint from here, or the whole route from the start. */
  async askFor(help: 'hint' | 'route'): Promise<Answer> {
    await sendResultsNow();
    const answer = await solve(this.puzzle.maze, help, help === 'hint' ? this.#texts : []);
    this.#change({ helped: true });
    return answer;
  }

  #change(changes: Partial<Attempt>): void {
    saveAttempt({ ...this.attempt, ...changes });
  }
}

import { api, call, type Schema } from '../../api/client';
import { ApiError, messageOf } from '../../api/problem';
import { marked } from './marks';
import type { Node, Study } from '../study.svelte';

const MOVES_A_REQUEST = 6;
const BETTER_PLIES = 5;
const WAIT_MS = 4000;

/**
 * Has the engine judge a study's main line, and writes the findings into it. It takes up where it left off.
 * What the hall will not judge yet, for fair play or because it is busy, is asked for again until it does.
 */
export class Review {
  phase = $state<'stopped' | 'judging' | 'waiting'>('stopped');
  error = $state('');
  /** The main line's moves, and how many of them have a verdict. */
  readonly moves: Node[];
  readonly judged: number;
  #stopped = new AbortController();

  constructor(private readonly study: Study) {
    this.moves = $derived(study.at(study.mainLine));
    this.judged = $derived(this.moves.filter((node) => node.verdict).length);
  }

  get unfinished(): boolean {
    return this.judged < this.moves.length;
  }

  start(): void {
    this.#stopped.abort();
    this.#stopped = new AbortController();
    this.phase = 'judging';
    this.error = '';
    void this.#goThrough(this.#stopped.signal);
  }

  stop(): void {
    this.#stopped.abort();
    this.phase = 'stopped';
    this.error = '';
  }

  async #goThrough(signal: AbortSignal): Promise<void> {
    let fault: unknown;
    try {
      for (let from = 0; from < this.moves.length; from += MOVES_A_REQUEST) {
        await this.#judge(from, from + MOVES_A_REQUEST, signal);
      }
    } catch (error) {
      fault = error;
    }
    if (signal.aborted) return;
    const waits = this.unfinished && (!fault || (fault instanceof ApiError && fault.passing));
    this.phase = waits ? 'waiting' : 'stopped';
    this.error = fault ? messageOf(fault) : '';
    if (waits) setTimeout(() => signal.aborted || void this.#goThrough(signal), WAIT_MS);
  }

  /** Judges the moves in a stretch of the main line, but for those that are guarded. */
  async #judge(from: number, to: number, signal: AbortSignal): Promise<void> {
    const due = this.moves.flatMap((node, ply) => (ply >= from && ply < to && !node.verdict ? [ply] : []));
    const first = due[0];
    const last = due.at(-1);
    if (first === undefined || last === undefined) return;
    const moves = this.moves.slice(0, last + 1);
    const body = { ...this.study.path(moves), last: moves.length - first, game: this.study.source.id };
    try {
      const found = await call(api.POST('/api/analysis/review', { body, signal }));
      for (const [index, reviewed] of found.entries()) this.#note(moves.slice(0, first + index + 1), reviewed);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      if (due.length > 1) for (const ply of due) await this.#judge(ply, ply + 1, signal);
    }
  }

  #note(moves: Node[], { better: line, ...verdict }: Schema<'ReviewedMove'>): void {
    // The tree may have been edited meanwhile.
    const id = this.study.find(moves) ?? -1;
    const node = this.study.nodes[id];
    const [better] = line;
    if (!node) return;
    if (!better || !verdict.judgement) return this.study.judge(id, { verdict }, []);
    const notes = { verdict: { ...verdict, better: { move: better.move, san: better.san, own: better.own } } };
    this.study.judge(id, { ...notes, ...marked(node, verdict.judgement) }, line.slice(0, BETTER_PLIES));
  }
}

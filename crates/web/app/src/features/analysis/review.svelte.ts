import { api, call, type Schema } from '../../api/client';
import { capitalise } from '../../lib/format';
import { Task } from '../../ui/task.svelte';
import type { Node, Study } from './study.svelte';
import { JUDGEMENTS, ratesMove } from './words';

const MOVES_A_REQUEST = 6;
const BETTER_PLIES = 5;

/** Has the engine judge a study's main line, and writes the findings into it. It takes up where it left off. */
export class Review {
  readonly task = new Task();
  /** The main line's moves, and those at its start that have been judged. */
  readonly moves: Node[];
  readonly judged: Node[];
  #stopped = new AbortController();

  constructor(private readonly study: Study) {
    this.moves = $derived(study.at(study.mainLine));
    this.judged = $derived.by(() => {
      const count = this.moves.findIndex((node) => !node.verdict);
      return count < 0 ? this.moves : this.moves.slice(0, count);
    });
  }

  get unfinished(): boolean {
    return this.judged.length < this.moves.length;
  }

  start(): void {
    void this.task.run(async () => {
      const { signal } = (this.#stopped = new AbortController());
      try {
        while (this.unfinished) await this.#judgeMore(signal);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #judgeMore(signal: AbortSignal): Promise<void> {
    const done = this.judged.length;
    const moves = this.moves.slice(0, done + MOVES_A_REQUEST);
    const body = { ...this.study.path(moves), last: moves.length - done };
    const found = await call(api.POST('/api/analysis/review', { body, signal }));
    // The tree may have been edited meanwhile.
    for (const [index, reviewed] of found.entries()) {
      const id = this.study.find(moves.slice(0, done + index + 1));
      if (typeof id === 'number') this.#note(id, reviewed);
    }
  }

  #note(id: number, { better: line, ...verdict }: Schema<'ReviewedMove'>): void {
    const [node, [better]] = [this.study.nodes[id], line];
    if (!node || !better || !verdict.judgement) return this.study.annotate(id, { verdict });
    this.study.add(line.slice(0, BETTER_PLIES), node.parent);
    this.study.annotate(id, {
      verdict: { ...verdict, better: { move: better.move, san: better.san } },
      nags: node.nags.some(ratesMove) ? node.nags : [JUDGEMENTS[verdict.judgement].nag, ...node.nags],
      comment: `${capitalise(verdict.judgement)}. ${node.comment ?? ''}`.trim(),
    });
  }
}

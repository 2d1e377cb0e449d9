import type { Schema } from '../../api/client';
import { messageOf } from '../../api/problem';
import { untilAnswered } from '../../api/retry';
import { playSound } from '../../board/sound';
import type { Side } from '../../board/types';
import { playMoveSound } from '../../game/sounds.svelte';
import type { Source } from '../source';
import { Study, type Keeper, type Tree } from '../study.svelte';

export type Attempt = Schema<'Attempt'>;
type Ask = (signal: AbortSignal) => Promise<Attempt>;

/** Long enough to see one's own move before the answer to it. */
const PAUSE_MS = 400;
const MISTAKE = 2;

class Unkept implements Keeper {
  tree = $state.raw<Tree>({ nodes: [], comment: null });

  keep(tree: Tree): void {
    this.tree = tree;
  }
}

/** Somebody's tries at an exercise or a puzzle. The wrong ones stay in its tree as variations. */
export class Trial {
  readonly study: Study;
  readonly side: Side;
  attempt: Attempt;
  /** A move that the hall has not judged yet. */
  pending = $state<string>();
  busy = $state(false);
  offline = $state(false);
  error = $state('');
  revealed = $state(false);
  /** Where to go on from after a wrong move. */
  #sound: Attempt;
  readonly #left = new AbortController();

  constructor(
    source: Source,
    private readonly start: Attempt,
    readonly judge: (moves: string[], signal: AbortSignal) => Promise<Attempt>,
  ) {
    this.study = new Study(source, new Unkept());
    this.side = this.study.turn;
    this.attempt = $state.raw(start);
    this.#sound = start;
  }

  /** Whether the board shows the latest position, and not an earlier one. */
  get isPresent(): boolean {
    return this.study.current === this.study.find(this.attempt.line);
  }

  async play(move: string): Promise<void> {
    this.pending = move;
    await this.#follow((signal) => this.judge([...this.attempt.line.map((ply) => ply.move), move], signal));
  }

  async reveal(ask: Ask): Promise<void> {
    if (this.busy) return;
    this.takeBack();
    await this.#follow(ask);
    this.revealed = this.attempt.verdict === 'solved';
  }

  takeBack(): void {
    this.attempt = this.#sound;
    this.study.show(this.attempt.line);
  }

  restart(): void {
    this.#sound = this.start;
    this.takeBack();
  }

  leave(): void {
    this.#left.abort();
  }

  async #follow(ask: Ask): Promise<void> {
    this.busy = true;
    this.error = '';
    try {
      await this.#show(await untilAnswered(ask, { onretry: () => (this.offline = true), signal: this.#left.signal }));
    } catch (error) {
      this.error = messageOf(error);
    }
    this.pending = undefined;
    this.busy = this.offline = false;
  }

  async #show(answer: Attempt): Promise<void> {
    const { study } = this;
    const known = this.attempt.line.length;
    for (const [index, ply] of answer.line.slice(known).entries()) {
      if (index > 0) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      study.current = study.find(answer.line.slice(0, known + index)) ?? null;
      study.play([ply]);
      this.pending = undefined;
      playMoveSound(ply);
      if (study.current === null || index > 0) continue;
      if (answer.verdict === 'failed') study.annotate(study.current, { nags: [MISTAKE] });
      else study.promote(study.current);
    }
    this.attempt = answer;
    if (answer.verdict === 'playing') this.#sound = answer;
    if (answer.verdict === 'solved') playSound('end');
  }
}

import type { Square } from '../board/types';
import type { GameView, Ply } from './types';

/** Something to step through. Each step is absent when it leads nowhere. */
export type Steps = Partial<Record<'first' | 'back' | 'forward' | 'last', () => void>>;

/** Which position of a game is on the board: the present one, or one that the user went back to. */
export class Replay {
  #chosen = $state<number | null>(null);

  constructor(private readonly view: () => GameView) {}

  get ply(): number {
    return Math.min(this.#chosen ?? Infinity, this.view().moves.length);
  }

  set ply(ply: number) {
    this.#chosen = ply < this.view().moves.length ? Math.max(0, ply) : null;
  }

  get present(): boolean {
    return this.ply === this.view().moves.length;
  }

  /** The moves up to the position shown. */
  get played(): Ply[] {
    return this.view().moves.slice(0, this.ply);
  }

  get shown(): { fen: string; check: Square | null } {
    const view = this.view();
    if (this.present) return view;
    return view.moves[this.ply - 1] ?? { fen: view.info.start_fen, check: view.info.start_check };
  }

  get steps(): Steps {
    const backwards = { first: () => (this.ply = 0), back: () => (this.ply -= 1) };
    const forwards = { forward: () => (this.ply += 1), last: () => (this.ply = Infinity) };
    return { ...(this.ply > 0 && backwards), ...(!this.present && forwards) };
  }
}

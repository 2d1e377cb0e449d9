const DEPTH = 200;

/** The states that a draft has been through, for undo and redo. They must be plain data. */
export class History<T> {
  #states = $state.raw<string[]>([]);
  #at = $state(0);
  #gesture: unknown;

  constructor(first: T) {
    this.#states = [JSON.stringify(first)];
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#states.length - 1;
  }

  /** Notes a state, unless it is the present one. Those that follow each other with one `gesture` are one step. */
  record(state: T, gesture?: unknown): void {
    const text = JSON.stringify(state);
    if (text === this.#states[this.#at]) return;
    const continues = gesture !== undefined && gesture === this.#gesture;
    this.#states = [...this.#states.slice(0, continues ? this.#at : this.#at + 1), text].slice(-DEPTH);
    this.#at = this.#states.length - 1;
    this.#gesture = gesture;
  }

  undo(): T {
    return this.#go(Math.max(this.#at - 1, 0));
  }

  redo(): T {
    return this.#go(Math.min(this.#at + 1, this.#states.length - 1));
  }

  #go(to: number): T {
    this.#at = to;
    this.#gesture = undefined;
    return JSON.parse(this.#states[to] ?? 'null');
  }
}

import { Task } from '../../ui/task.svelte';

/** Asks the hall for more games until none are left. It stops when the question changes, or its component goes. */
export class Measuring {
  readonly task = new Task();
  #stopped = new AbortController();

  /** Create it while a component is set up. `step` gives how many games are left. */
  constructor(
    question: () => string,
    private readonly step: (signal: AbortSignal) => Promise<number>,
  ) {
    $effect(() => (void question(), () => this.stop()));
  }

  start(): void {
    const { signal } = (this.#stopped = new AbortController());
    void this.task.run(async () => {
      try {
        while ((await this.step(signal)) > 0);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
  }

  stop(): void {
    this.#stopped.abort();
  }
}

import { flushSync } from 'svelte';
import { on } from 'svelte/events';

/** More than a phone's screen holds. */
const BATCH = 40;

/**
 * A long list that reaches the page a batch at a time, so that its top shows at once and taps are answered meanwhile.
 * In the end every row is there, for the browser's own search and for screen readers. Create it while a component is set up.
 */
export class Gradual<Row> {
  /** Those to draw now. */
  readonly rows: Row[];
  #count = $state(BATCH);

  constructor(list: () => Row[]) {
    const all = $derived.by(list);
    const total = $derived(all.length);
    this.rows = $derived(total > this.#count ? all.slice(0, this.#count) : all);
    $effect(() => {
      // A few newcomers show at once, and a list that a search has shortened grows back gradually.
      if (total <= this.#count) return void (this.#count = total + BATCH);
      const frame = requestAnimationFrame(() => (this.#count += BATCH));
      return () => cancelAnimationFrame(frame);
    });
    $effect(() => on(window, 'beforeprint', () => flushSync(() => (this.#count = total))));
  }
}

import { stored } from '../lib/storage.svelte';
import type { Start } from './source';

const CHESS: Start = { armies: { white: 'chess' } };

/** A position that is this tab's own, also through a reload. A new tab begins with the one that any tab set last. */
class TabStart {
  #value: Start;

  constructor(private readonly key: string) {
    this.#value = $state.raw(this.#ofThisTab() ?? stored(key, CHESS).value);
    this.#keepInThisTab();
  }

  get value(): Start {
    return this.#value;
  }

  set value(next: Start) {
    this.#value = stored(this.key, CHESS).value = next;
    this.#keepInThisTab();
  }

  #ofThisTab(): Start | null {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? 'null');
    } catch {
      return null;
    }
  }

  #keepInThisTab(): void {
    try {
      sessionStorage.setItem(this.key, JSON.stringify(this.#value));
    } catch {
      // Storage is turned off, which every page says already.
    }
  }
}

/** The position that `/analysis` opens with, and the one in the board editor. */
export const lastStart = new TabStart('analysis.start');
export const sketch = new TabStart('analysis.sketch');

import { stored } from '../lib/storage.svelte';
import { readInTab, writeInTab } from '../lib/tab-storage';
import type { Start } from './source';

const CHESS: Start = { armies: { white: 'chess' } };

/** A position that is this tab's own, also through a reload. A new tab begins with the one that any tab set last. */
class TabStart {
  #value: Start;

  constructor(private readonly key: string) {
    this.#value = $state.raw((readInTab(key) as Start | null) ?? stored(key, CHESS).value);
    writeInTab(this.key, this.#value);
  }

  get value(): Start {
    return this.#value;
  }

  set value(next: Start) {
    this.#value = stored(this.key, CHESS).value = next;
    writeInTab(this.key, this.#value);
  }
}

/** The position that `/analysis` opens with, and the one in the board editor. */
export const lastStart = new TabStart('analysis.start');
export const sketch = new TabStart('analysis.sketch');

import { stored } from '../../../lib/storage.svelte';
import { resized, toFile, type Draft } from '../draft';

const kept = stored<Draft>('maze-draft', { rules: '1.93', title: '', rows: resized([], 8, 8) });

/** The editor's draft, which this device keeps, and the changes that can be undone. */
export class Sketch {
  #earlier = $state.raw<Draft[]>([]);

  get draft(): Draft {
    return kept.value;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  change(changes: Partial<Draft>): void {
    const next = { ...kept.value, ...changes };
    if (toFile({ ...next, title: '' }) !== toFile({ ...kept.value, title: '' }))
      this.#earlier = [...this.#earlier, kept.value];
    kept.value = next;
  }

  undo(): void {
    kept.value = this.#earlier.at(-1) ?? kept.value;
    this.#earlier = this.#earlier.slice(0, -1);
  }
}

import { untrack } from 'svelte';
import { randomKey } from '../../../lib/random';
import { migrate } from '../../../lib/storage.svelte';
import { History } from '../../../lib/history.svelte';
import { shelf } from '../../../person/shelf';
import { resized, toFile, type Draft } from '../draft';

/** What Undo takes back. The title is no part of it. */
type Board = Pick<Draft, 'rules' | 'rows'>;
/** The board from before a wipe stays with the draft, so that Undo finds it even after a reload. */
type Kept = Draft & { wiped?: Board };

const BLANK: Draft = { rules: '1.93', title: '', rows: resized([], 8, 8) };
const boardOf = ({ rules, rows }: Board): Board => ({ rules, rows });

export const drafts = shelf<Kept>('maze-drafts');
export const newDraftId = (): string => randomKey().slice(0, 12);

/** Keeps a maze beside the other drafts, unless it is one of them. */
export function keepDraft(draft: Draft): string {
  return drafts.items.find(({ value }) => toFile(value) === toFile(draft))?.id ?? drafts.add(draft);
}

migrate<Draft>('maze-draft', keepDraft);

/** One draft in this tab's editor, and the changes that can be undone. It is kept from its first change on. */
export class Sketch {
  #kept: Kept;
  readonly #history: History<Board>;

  constructor(public id: string) {
    const kept: Kept = drafts.get(id) ?? BLANK;
    this.#kept = $state.raw(kept);
    this.#history = new History(boardOf(kept.wiped ?? kept));
    this.#history.record(boardOf(kept));
  }

  get draft(): Draft {
    return this.#kept;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Whether another tab has changed the draft that this one shows. */
  get overtaken(): boolean {
    const latest = drafts.get(this.id);
    return latest !== undefined && toFile(latest) !== toFile(this.#kept);
  }

  /** Changes with one `gesture`, such as the squares of a sweep, are undone together. */
  change(changes: Partial<Board>, gesture?: unknown): void {
    this.#keep(changes);
    this.#history.record(boardOf(this.#kept), gesture);
  }

  rename(title: string): void {
    this.#keep({ title });
  }

  wipe(): void {
    const before = boardOf(this.#kept);
    const rows = before.rows.map((row) => '.'.repeat(row.length));
    if (String(rows) === String(before.rows)) return;
    this.#keep({ rows, wiped: before });
    this.#history.record(boardOf(this.#kept));
  }

  undo(): void {
    this.#keep({ ...this.#history.undo(), wiped: undefined });
  }

  redo(): void {
    this.#keep(this.#history.redo());
  }

  /** Goes on as a draft of its own, and leaves the first to the other tab. */
  fork(): void {
    this.id = drafts.add(this.#kept);
  }

  #keep(changes: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...changes };
    drafts.put(this.id, this.#kept);
  }
}

/** They outlive the editor's page, so that Play and Back keep what can be undone. */
let opened: Sketch[] = [];

export function sketchOf(id: string): Sketch {
  return untrack(() => {
    const sketch = opened.find((it) => it.id === id && drafts.get(id) && !it.overtaken) ?? new Sketch(id);
    opened = [sketch, ...opened.filter((it) => it.id !== id)];
    return sketch;
  });
}

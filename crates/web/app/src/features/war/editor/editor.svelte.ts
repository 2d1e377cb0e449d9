import { untrack } from 'svelte';
import { api, call, type Schema } from '../../../api/client';
import { Latest } from '../../../api/latest.svelte';
import { CHESS, keepArmy, type Draft, type PieceDraft } from '../../../armies/catalogue';
import { workbench, type Work } from '../workbench';
import { shortName } from './edits';

const UNDO_DEPTH = 200;

export type Check = Schema<'ArmyCheck'>;

/** An army being designed: the draft, which the fields change in place, its history, and the server's verdict on it. */
export class Editor {
  draft: Draft;
  /** The army that it is checked against, and tried out on. */
  enemy = $state.raw(CHESS);
  /** The index of the piece that is being edited. */
  selected = $state(0);
  readonly check: Latest<Schema<'CheckArmy'>, Check>;
  #history = $state.raw<string[]>([]);
  #replaces: string | null;
  /** The draft as it was when last saved or opened. */
  #clean: string | null;

  /** Create it while a component is set up. */
  constructor({ draft, replaces, unsaved }: Work) {
    this.draft = $state(draft);
    this.#replaces = replaces;
    this.#clean = unsaved ? null : JSON.stringify(draft);
    this.check = new Latest(
      () => ({ draft: this.#named, enemy: this.enemy.choice }),
      (body, signal) => call(api.POST('/api/armies/check', { body, signal })),
    );
    $effect(() => {
      const text = JSON.stringify(this.draft);
      untrack(() => {
        if (text !== this.#history.at(-1)) this.#history = [...this.#history.slice(-UNDO_DEPTH), text];
        this.#store(text);
      });
    });
  }

  get piece(): PieceDraft | undefined {
    return this.draft.pieces[this.selected] ?? this.draft.pieces.at(-1);
  }

  get canUndo(): boolean {
    return this.#history.length > 1;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#history = this.#history.slice(0, -1);
    this.draft = JSON.parse(this.#history.at(-1) ?? '');
  }

  /** Saves the army under a new id, so that older games and links keep the version that they had. */
  async save(): Promise<string> {
    const text = JSON.stringify(this.draft);
    const { id } = await call(api.POST('/api/armies', { body: { draft: this.#named } }));
    keepArmy(id, this.#replaces);
    [this.#replaces, this.#clean] = [id, text];
    this.#store(JSON.stringify(this.draft));
    return id;
  }

  get #named(): Draft {
    return { ...this.draft, name: shortName(this.draft.title) };
  }

  #store(text: string): void {
    workbench.value = { draft: JSON.parse(text), replaces: this.#replaces, unsaved: text !== this.#clean };
  }
}

import { untrack } from 'svelte';
import { api, call, type Schema } from '../../../api/client';
import { Latest } from '../../../api/latest.svelte';
import { fetchArmy, forgetArmy, keepArmy, type Draft, type Picked, type PieceDraft } from '../../../armies/catalogue';
import { History } from '../../../lib/history.svelte';
import { fairTermsFound, rulesOf, withTerms } from '../balance-tests';
import { workbench, type Work } from '../workbench';
import { shortName, type SetAside } from './edits';

export type Check = Schema<'ArmyCheck'>;

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** An army being designed: the draft, which the fields change in place, its history, and the server's verdict on it. */
export class Editor {
  draft: Draft;
  enemy: Picked;
  setAside: SetAside;
  /** The index of the piece that is being edited. */
  selected = $state(0);
  readonly check: Latest<Schema<'CheckArmy'>, Check>;
  readonly history: History<Draft>;
  #replaces: string | null;
  /** The draft as it was when last saved or opened. */
  #clean: string | null;
  /** What this tab last put on the workbench, or took from it. */
  #stored: Work;

  /** Create it while a component is set up. */
  constructor(
    private readonly id: string,
    work: Work,
  ) {
    this.draft = $state(copyOf(work.draft));
    this.enemy = $state.raw(work.enemy);
    this.setAside = $state(copyOf(work.setAside));
    this.history = new History(work.draft);
    this.#replaces = work.replaces;
    this.#clean = work.unsaved ? null : JSON.stringify(work.draft);
    this.#stored = work;
    this.check = new Latest(
      () => ({ draft: this.#named, enemy: this.enemy.choice }),
      (body, signal) => call(api.POST('/api/armies/check', { body, signal })),
    );
    $effect(() => {
      const work = this.#work();
      untrack(() => {
        // Typing in one field is one step.
        const field = document.activeElement?.matches('input:not([type])') ? document.activeElement : undefined;
        this.history.record(work.draft, field);
        this.#store(work);
      });
    });
    $effect(() => {
      const work = workbench.get(id);
      if (work && work !== this.#stored) untrack(() => this.#followOtherTab(work));
    });
  }

  get piece(): PieceDraft | undefined {
    return this.draft.pieces[this.selected] ?? this.draft.pieces.at(-1);
  }

  undo(): void {
    this.draft = this.history.undo();
  }

  redo(): void {
    this.draft = this.history.redo();
  }

  /**
   * Saves the army under a new id, so that older games and links keep the version that they had.
   * In the person's list it takes the place of the one that it was opened from, unless it has a new name.
   */
  async save(): Promise<string> {
    const text = JSON.stringify(this.draft);
    const { toml } = await call(api.POST('/api/armies/check', { body: { draft: this.#named } }));
    const army = { choice: { toml: toml ?? '' } };
    // Terms hold only for the rules that they were measured with.
    const kept = rulesOf(army) === this.#stored.termsFor ? this.draft.fair_terms : [];
    const body = { draft: { ...this.#named, fair_terms: withTerms(kept, fairTermsFound(army)) } };
    const { id, draft } = await call(api.POST('/api/armies', { body }));
    const original = this.#replaces ? await fetchArmy(this.#replaces).catch(() => null) : null;
    if (original?.draft.title === draft.title) forgetArmy(original.id);
    keepArmy(id);
    this.#replaces = id;
    this.#clean = text;
    this.#store(this.#work());
    return id;
  }

  get #named(): Draft {
    return { ...this.draft, name: shortName(this.draft.title), fair_terms: [] };
  }

  #work(): Work {
    const { draft, enemy, setAside } = this;
    const unsaved = JSON.stringify(draft) !== this.#clean;
    return copyOf({ draft, replaces: this.#replaces, unsaved, enemy, setAside, termsFor: this.#stored.termsFor });
  }

  #store(work: Work): void {
    const textOf = ({ draft, replaces, unsaved, enemy, setAside }: Work): string =>
      JSON.stringify([draft, replaces, unsaved, enemy, setAside]);
    if (textOf(work) !== textOf(this.#stored)) workbench.put(this.id, (this.#stored = work));
  }

  #followOtherTab(work: Work): void {
    this.#stored = work;
    this.#replaces = work.replaces;
    this.#clean = work.unsaved ? null : JSON.stringify(work.draft);
    this.draft = copyOf(work.draft);
    this.enemy = work.enemy;
    this.setAside = copyOf(work.setAside);
  }
}

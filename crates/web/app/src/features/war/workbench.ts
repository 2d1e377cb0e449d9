import { CHESS, isMine, type Army, type Draft, type Picked } from '../../armies/catalogue';
import { migrate } from '../../lib/storage.svelte';
import { shelf } from '../../person/shelf';
import { router } from '../../routing/router.svelte';
import { t } from '../../words';
import { rulesOf } from './balance-tests';
import type { SetAside } from './editor/edits';

export interface Work {
  draft: Draft;
  /** The army of the person's own that this one was opened from. */
  replaces: string | null;
  unsaved: boolean;
  /** The army that it is checked against, and tried out on. */
  enemy: Picked;
  setAside: SetAside;
  /** The rules that the draft's fair terms were measured with, from `rulesOf`. */
  termsFor?: string;
}

/** The armies in the editor. Each is stored with every change, so that a reload loses nothing. */
export const workbench = shelf<Work>('army-drafts');

// This runs before any words have arrived, and the release that wrote the draft spoke English.
migrate<Work>('army-in-editor', (work) =>
  workbench.put('first', { ...work, enemy: { title: 'Chess', choice: 'chess', id: 'chess' }, setAside: {} }),
);

export function editorOf(id: string): string {
  return `/armies/editor?draft=${id}`;
}

/** Puts an army beside the unsaved drafts, and returns its id there. */
export function begin(work: Work): string {
  for (const { id, value } of workbench.items) if (!value.unsaved) workbench.remove(id);
  return workbench.add(work);
}

export function openInEditor(work: Work): void {
  router.go(editorOf(begin(work)));
}

/** One of the user's own armies as it is, and any other as a copy. */
export function workOn({ id, draft, toml }: Army): Work {
  const fresh = { unsaved: false, enemy: CHESS, setAside: {}, termsFor: rulesOf({ choice: { toml } }) };
  if (isMine(id)) return { ...fresh, draft, replaces: id };
  const copy = {
    ...draft,
    title: t('war-copy-title', { title: draft.title }).slice(0, 60),
    about: '',
    origin: t('war-copy-origin', { title: draft.title }),
  };
  return { ...fresh, draft: copy, replaces: null };
}

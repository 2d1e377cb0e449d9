import { myArmyIds, type Army, type Draft } from '../../armies/catalogue';
import { stored } from '../../lib/storage.svelte';
import { router } from '../../shell/router.svelte';
import { confirm } from '../../ui/messages.svelte';

export interface Work {
  draft: Draft;
  /** The army in this device's list that saving replaces. */
  replaces: string | null;
  unsaved: boolean;
}

/** The army in the editor. It is stored with every change, so that a reload loses nothing. */
export const workbench = stored<Work | null>('army-in-editor', null);

export async function openInEditor(work: Work): Promise<void> {
  const title = workbench.value?.draft.title;
  const question = { title: `Discard “${title}”?`, text: 'It is in the editor, with changes that are not saved.' };
  if (workbench.value?.unsaved && !(await confirm({ ...question, yes: 'Discard', danger: true }))) return;
  workbench.value = work;
  router.go('/armies/editor');
}

/** One of the user's own armies as it is, and any other as a copy. */
export function workOn({ id, draft }: Army): Work {
  if (myArmyIds.value.includes(id)) return { draft, replaces: id, unsaved: false };
  const copy = {
    ...draft,
    title: `My ${draft.title}`.slice(0, 60),
    about: '',
    origin: `A player’s design, based on ${draft.title}.`,
  };
  return { draft: copy, replaces: null, unsaved: false };
}

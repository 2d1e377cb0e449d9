import { randomKey } from '../../../lib/random';
import { stored } from '../../../lib/storage.svelte';
import { t } from '../../../words';
import type { ClubCard } from '../cards';

/** The card in the editor. It stays there until another is begun. */
export const bench = stored<ClubCard | null>('cards.design', null);

/** A card of one's own, with an id that no other has. It words itself. */
export function begin(model?: ClubCard): void {
  const id = `card-${randomKey()
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(0, 10)}`;
  const blank: ClubCard = { id, name: t('card-editor-new-name'), kind: 'action', cost: 3, effects: [] };
  bench.value = { ...blank, ...model, id, name: blank.name, text: undefined };
}

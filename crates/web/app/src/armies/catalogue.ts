import { api, call, type Schema } from '../api/client';
import { ApiError } from '../api/problem';
import { Belongings, syncBelongings } from '../person/belongings.svelte';
import { t } from '../words';

export type Army = Schema<'ArmySheet'>;
export type Listed = Schema<'ListedArmy'>;
export type ArmyChoice = Schema<'ArmyChoice'>;
export type Draft = Schema<'ArmyDraft'>;
export type PieceDraft = Draft['pieces'][number];

/** The saved armies that the person lists as their own, by id. */
const myArmies = new Belongings<object>('armies');

export function isMine(id: string): boolean {
  return myArmies.get(id) !== undefined;
}

export function keepArmy(id: string): void {
  myArmies.put(id, {});
}

export function forgetArmy(id: string): void {
  myArmies.remove(id);
}

export function fetchArmy(id: string): Promise<Army> {
  return call(api.GET('/api/armies/{id}', { params: { path: { id } } }));
}

export type Catalogue = Record<'builtIn' | 'club' | 'mine', Listed[]>;

function listed({ id, built_in, draft, strength }: Army): Listed {
  const scores = (draft.fair_terms ?? []).flatMap(({ against, pure: [score] = [] }) =>
    score ? [[against, score]] : [],
  );
  return {
    id,
    built_in,
    draft,
    strength: strength.total,
    scores: Object.fromEntries(scores),
    author: null,
    removable: false,
  };
}

export async function fetchCatalogue(): Promise<Catalogue> {
  // Another hall may have stood at this address, with armies that this one never saw.
  const unlessGone = (error: unknown): never[] => {
    if (error instanceof ApiError && error.status === 404) return [];
    throw error;
  };
  const fetchMine = (): Promise<(Army | never[])[]> =>
    Promise.all(myArmies.items.map(({ key }) => fetchArmy(key).catch(unlessGone)));
  const mine = syncBelongings().then(fetchMine);
  const [gallery, found] = await Promise.all([call(api.GET('/api/armies/gallery')), mine]);
  return {
    builtIn: gallery.filter(({ built_in }) => built_in),
    club: gallery.filter(({ built_in }) => !built_in),
    mine: found.flat().map(listed),
  };
}

/** An army as a game's set-up names it. A game keeps the text of a saved army, so nothing can change it later. */
export function choiceOf(army: Army): ArmyChoice {
  return army.built_in ? army.id : { toml: army.toml };
}

/** An army as a form holds it. */
export interface Picked {
  title: string;
  choice: ArmyChoice;
  /** Its id in the hall, unless it is an unsaved draft. */
  id?: string;
}

export const CHESS: Picked = {
  get title() {
    return t('armies-chess');
  },
  choice: 'chess',
  id: 'chess',
};

export function picked(army: Army): Picked {
  return { title: army.draft.title, choice: choiceOf(army), id: army.id };
}

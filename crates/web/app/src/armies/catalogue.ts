import { api, call, type Schema } from '../api/client';
import { ApiError } from '../api/problem';
import { stored } from '../lib/storage.svelte';

export type Army = Schema<'ArmySheet'>;
export type ArmyChoice = Schema<'ArmyChoice'>;
export type Draft = Schema<'ArmyDraft'>;
export type PieceDraft = Draft['pieces'][number];

/** The saved armies that this device lists as its own, newest first. */
export const myArmyIds = stored<string[]>('armies', []);

export function keepArmy(id: string, replacing?: string | null): void {
  myArmyIds.value = [id, ...myArmyIds.value.filter((other) => other !== id && other !== replacing)];
}

export function forgetArmy(id: string): void {
  myArmyIds.value = myArmyIds.value.filter((other) => other !== id);
}

export function fetchArmy(id: string): Promise<Army> {
  return call(api.GET('/api/armies/{id}', { params: { path: { id } } }));
}

export async function fetchCatalogue(): Promise<{ builtIn: Army[]; mine: Army[] }> {
  // Another hall may have stood at this address, with armies that this one never saw.
  const unlessGone = (error: unknown): never[] => {
    if (error instanceof ApiError && error.status === 404) return [];
    throw error;
  };
  const mine = Promise.all(myArmyIds.value.map((id) => fetchArmy(id).catch(unlessGone)));
  const [builtIn, found] = await Promise.all([call(api.GET('/api/armies')), mine]);
  return { builtIn, mine: found.flat() };
}

/** An army as a game's set-up names it. A game keeps the text of a saved army, so nothing can change it later. */
export function choiceOf(army: Army): ArmyChoice {
  return army.built_in ? army.id : { toml: army.toml };
}

/** An army as a form holds it. */
export interface Picked {
  title: string;
  choice: ArmyChoice;
}

export const CHESS: Picked = { title: 'Chess', choice: 'chess' };

export function picked(army: Army): Picked {
  return { title: army.draft.title, choice: choiceOf(army) };
}

import type { Schema } from '../api/client';
import { fetchHall } from '../api/hall';

export type Army = Schema<'BuiltInGame'>;
export type ArmyChoice = Schema<'ArmyChoice'>;

export async function fetchArmy(name: string): Promise<Army> {
  const army = (await fetchHall()).games.find((game) => game.name === name);
  if (!army) throw new Error('There is no such army.');
  return army;
}

export function choiceOf(army: Army): ArmyChoice {
  return army.name;
}

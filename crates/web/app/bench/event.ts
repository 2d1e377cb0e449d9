import type { Command, EventPage } from '../src/api/events';
import { range } from '../src/lib/lists';
import type { Lab } from './lab';

export const PLAYERS = 1200;
const GIVEN = 'Ann Bo Carlos Dmitri Eleanor Fatima Gus Hiroshi Inés Jo Kwame Li Magdalena Nils Oluwaseun'.split(' ');
const SYLLABLES = 'an ber cas dor el fin gar hol is jor kov lam mur nov or pet quin ros sten tal'.split(' ');
const RESULTS = ['1-0', '0-1', '1-0', '1/2-1/2', '0-1'] as const;

function person(index: number): { name: string; club: string; rating: number } {
  const family = [1, 20, 400].map((unit) => SYLLABLES[Math.floor((index * 7) / unit) % SYLLABLES.length]).join('');
  const name = `${GIVEN[index % GIVEN.length]} ${family.charAt(0).toUpperCase()}${family.slice(1)}`;
  return { name, club: `Club ${index % 40}`, rating: 1000 + ((index * 37) % 1400) };
}

export interface BigEvent {
  id: string;
  organiser: string;
  /** Enters the result of the next board of the round in progress. */
  enterResult(): Promise<unknown>;
}

/** A Swiss whose second round has just begun. */
export async function bigEvent(lab: Lab): Promise<BigEvent> {
  const { id, organiser } = await lab.ask<BigEvent>('/events', { name: 'Open', preset: 'fide' });
  const order = (command: Command): Promise<unknown> => lab.ask(`/events/${id}/commands`, command, organiser);
  const enter = (round: number, board: number): Promise<unknown> =>
    order({ command: 'result', round, board, result: RESULTS[board % RESULTS.length] ?? null });

  const { settings } = await lab.ask<EventPage>(`/events/${id}`, undefined, organiser);
  await order({ command: 'configure', settings: { ...settings, check_in: false } });
  await order({ command: 'enrol', people: range(PLAYERS).map(person) });
  await order({ command: 'pair' });
  for (const index of range(PLAYERS / 2)) await enter(1, index + 1);
  await order({ command: 'pair' });
  let board = 0;
  return { id, organiser, enterResult: () => enter(2, ++board) };
}

import type { EventPage } from '../../../api/events';
import type { PlainCode } from '../../../words';

/** What can be printed. */
export const SHEETS = {
  poster: 'sheets-poster',
  names: 'sheets-names',
  boards: 'sheets-boards',
  slips: 'sheets-slips',
  cards: 'formats-match-cards',
  bracket: 'formats-bracket',
  grid: 'formats-grid',
  teams: 'formats-teams',
  standings: 'events-standings',
  crosstable: 'events-crosstable',
  clubs: 'formats-clubs',
  prizes: 'formats-prizes',
  links: 'sheets-links',
} as const satisfies Record<string, PlainCode>;

export type SheetName = keyof typeof SHEETS;
export type TableName = 'teams' | 'standings' | 'crosstable' | 'clubs' | 'prizes';

/** The rankings that an event has, the main one first. */
export function tablesOf({ format, settings }: EventPage): TableName[] {
  const all: [TableName, unknown][] = [
    ['teams', format.teams],
    ['standings', true],
    ['crosstable', format.course !== 'bracket' && format.course !== 'session'],
    ['clubs', settings.best_of_club],
    ['prizes', settings.prizes.length],
  ];
  return all.flatMap(([name, applies]) => (applies ? [name] : []));
}

/** The one picture of all its rounds, if its format has one. */
export function chartOf({ format }: EventPage): 'bracket' | 'grid' | undefined {
  return format.course === 'bracket' ? 'bracket' : format.course === 'fixtures' ? 'grid' : undefined;
}

export function sheetsOf(page: EventPage): SheetName[] {
  if (page.format.course === 'session') return ['poster', 'boards', ...tablesOf(page), 'links'];
  const chart = chartOf(page);
  const toSign = page.format.teams ? 'cards' : 'slips';
  return ['poster', 'names', 'boards', toSign, ...(chart ? [chart] : []), ...tablesOf(page), 'links'];
}

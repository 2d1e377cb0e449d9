import type { Schema } from '../../api/client';
import type { Board, EventPage, Match, Round } from '../../api/events';
import type { LiveEvent } from '../../api/event-feed.svelte';
import { t } from '../../words';
import { score } from '../../lib/format';
import { sessionInWords } from './session/progress';
import { seriesOf, stageInWords } from './words';

export type Traits = Schema<'FormatTraits'>;

/** Whether it can have cut-offs and the rule on lateness. */
export const hasCutoffs = ({ course, teams }: Traits): boolean => course === 'swiss' && !teams;

export const usesCutoffs = ({ rounds }: Pick<EventPage['settings'], 'rounds'>): boolean =>
  rounds.some(({ cutoff }) => cutoff);

/** Whether a player can ask to sit a round out. */
export const hasByes = ({ course, teams }: Traits): boolean => teams || course === 'swiss' || course === 'nights';

export const hasTiebreaks = ({ course, teams }: Traits): boolean =>
  !teams && (course === 'swiss' || course === 'fixtures');

export function gamesOf(round: Round): Board[] {
  return round.boards.filter(({ black }) => black);
}

/** A session's boards only grow in number, and its latest matter most. */
export function inListedOrder({ format }: EventPage, boards: Board[]): Board[] {
  return format.course === 'session' ? [...boards].reverse() : boards;
}

/** The games without a result, in every open round. */
export function owedGames({ rounds, closed }: EventPage): { round: number; board: Board }[] {
  return rounds
    .slice(closed)
    .flatMap((round) => gamesOf(round).flatMap((board) => (board.result ? [] : [{ round: round.round, board }])));
}

/** Where the event is in its course. */
export function progressInWords({ page, now }: LiveEvent): string {
  const { stage, round, rounds, rounds_planned, format, settings } = page;
  if (format.course === 'session') return sessionInWords(page, now);
  if (format.course === 'fixtures' && stage === 'playing' && !settings.online) {
    const games = rounds.flatMap(gamesOf).length;
    return t('formats-games-played', { played: games - owedGames(page).length, games });
  }
  return stageInWords(stage, round, format.course === 'nights' ? undefined : rounds_planned);
}

/** Who may enter a section. */
export function limitsInWords(group: Schema<'EventGroup'>, year: number): string {
  const limits = [
    group.under && t('formats-born-from', { year: String(year - group.under) }),
    group.at_least && t('formats-born-until', { year: String(year - group.at_least) }),
    group.rating_from && t('formats-rated-from', { rating: String(group.rating_from) }),
    group.rating_below && t('formats-rated-below', { rating: String(group.rating_below) }),
    group.sex && t(`formats-only-${group.sex}`),
    group.club,
  ];
  return seriesOf(limits.flatMap((limit) => limit || [])) || t('formats-open-to-all');
}

export function matchScore({ black, score: [white = 0, other = 0] }: Match): string {
  return black ? `${score(white)} : ${score(other)}` : '';
}

export function legInWords({ leg }: Board): string {
  return leg && leg.kind !== 'regular' ? t(`formats-leg-${leg.kind}`) : '';
}

/** Some of a round's boards: those of one match of teams, or else of one section. */
export interface BoardGroup {
  key: string;
  /** The name of the section that starts here. */
  section?: string;
  match?: Match;
  boards: Board[];
}

export function boardGroups(event: LiveEvent, round: Round, boards: Board[] = round.boards): BoardGroup[] {
  const { sections } = event.page.settings;
  const { teams } = event.page.format;
  return (sections.length ? sections : [undefined]).flatMap((section, place) => {
    const own = boards.filter(({ white }) => event.player(white)?.section === place);
    const matches = teams ? round.matches.filter(({ white }) => event.sectionOf(white) === place) : [];
    const groups: BoardGroup[] = [
      ...matches.map((match) => ({
        key: `match ${match.match}`,
        match,
        boards: own.filter(({ leg }) => leg?.match === match.match),
      })),
      { key: `section ${place}`, boards: own.filter(({ leg }) => !teams || !leg) },
    ].filter((group: BoardGroup) => group.boards.length || (group.match && boards.length === round.boards.length));
    return groups.map((group, index) => (index ? group : { ...group, section: section?.name }));
  });
}

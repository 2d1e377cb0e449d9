import type { Schema } from '../../../api/client';
import type { LiveEvent } from '../../../api/event-feed.svelte';
import { moment, score } from '../../../lib/format';
import { t } from '../../../words';
import { matchScore } from '../formats';
import { byName } from '../../../lib/names';
import { absenceInWords, statusInWords } from '../words';
import { listed, seatsOf } from './seats';

/** A figure, a name and a remark. A line with only a name is a heading. */
export type Line = [figure: string | number, name: string, remark: string] | [heading: string];

function remark(event: LiveEvent, no: number): string {
  const status = event.player(no)?.status ?? 'playing';
  return status === 'playing' ? '' : statusInWords(status);
}

function bySection(event: LiveEvent, lines: (section: number) => Line[]): Line[] {
  const { sections } = event.page.settings;
  return sections.length ? sections.flatMap(({ name }, section): Line[] => [[name], ...lines(section)]) : lines(0);
}

export function entryLines(event: LiveEvent): Line[] {
  return byName(event.page.players).map(({ no }) => ['', event.name(no), remark(event, no)]);
}

export function standingLines(event: LiveEvent, standings: Schema<'StandingLine'>[]): Line[] {
  return bySection(event, (section) =>
    standings
      .filter((line) => line.section === section)
      .map(({ rank, no, points }) => [rank, event.name(no), `${score(points)} ${remark(event, no)}`]),
  );
}

/** The standings, with where each is playing now. */
export function sessionLines(event: LiveEvent): Line[] {
  const round = event.latest;
  const seats = seatsOf(round && { ...round, boards: round.boards.filter(({ result }) => !result) });
  const { settings, sheets } = event.page;
  return bySection(event, (section) =>
    sheets
      .filter(({ no }) => event.sectionOf(no) === section)
      .map(({ no, rank }) => {
        const seat = settings.system === 'simul' && no === settings.simul.host ? undefined : seats.get(no);
        const side = seat?.white ? 'white' : 'black';
        const versus = seat && t('sheets-versus', { side, opponent: event.name(seat.opponent) });
        return [rank, event.name(no), [score(event.player(no)?.points ?? 0), versus].filter(Boolean).join(' · ')];
      }),
  );
}

export function teamLines(event: LiveEvent, tables: Schema<'SectionTables'>[]): Line[] {
  return bySection(event, (section) =>
    (tables[section]?.teams ?? []).map(({ rank, name, match_points, game_points }) => [
      rank,
      name,
      `${score(match_points)} (${score(game_points)})`,
    ]),
  );
}

/** Where everybody sits in the round in progress, after the scores of any teams. */
export function seatLines(event: LiveEvent): Line[] {
  const round = event.latest;
  const seats = seatsOf(round);
  const matches = (event.page.format.teams ? (round?.matches ?? []) : []).map((match): Line => {
    const away = match.black ? event.sideName(match.black) : t('events-bye');
    return [`${event.sideName(match.white)}  ${matchScore(match) || '–'}  ${away}`];
  });
  const players = listed(event, round).map(({ no, byes }): Line => {
    const name = event.name(no);
    const seat = seats.get(no);
    if (!seat?.opponent)
      return ['', name, seat ? t('events-bye') : absenceInWords(byes, event.page.round, event.page.format)];
    const time = seat.board.starts === round?.starts ? '' : `${moment(seat.board.starts)} `;
    const versus = t('sheets-versus', { side: seat.white ? 'white' : 'black', opponent: event.name(seat.opponent) });
    return [seat.board.board, name, remark(event, no) || time + versus];
  });
  return [...matches, ...players];
}

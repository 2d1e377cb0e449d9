import type { Schema } from '../../api/client';
import { moment, score } from '../../lib/format';
import type { EventPage, Result, Round, Settings } from '../../api/events';
import { t } from '../../words';
import { locale } from '../../words/language';

export const RESULTS: Record<Result, string> = {
  '1-0': '1–0',
  '1/2-1/2': '½–½',
  '0-1': '0–1',
  '+-': '+ –',
  '-+': '– +',
  '--': '– –',
  '0-0': '0–0',
  '1/2-0': '½–0',
  '0-1/2': '0–½',
};

export const USUAL_RESULTS = ['1-0', '1/2-1/2', '0-1'] as const;

export function statusInWords(status: Schema<'EventPlayerStatus'>): string {
  return t(`events-status-${status}`);
}

export const CLAIMS = ['threefold', 'succession', 'fifty-moves', 'no-winning-material'] as const;

/** "A, B, C". */
export function seriesOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(locale, { style: 'narrow' }).format(items.map(String));
}

export function pointsInWords(points: number): string {
  return t('events-points', { points: score(points), count: points });
}

/** One side's part of a result: "1", "½", "0", or "+" and "–" for a forfeit. */
export function share(result: Result, white: boolean): string {
  return RESULTS[result].at(white ? 0 : -1) ?? '';
}

/** The last round has no cut-off, since nobody is paired after it. */
export function planOf({ rounds }: Settings, round: number): Schema<'RoundPlan'> {
  const plan = rounds[round - 1] ?? { minutes: 30, increment: 0, ...rounds.at(-1), starts: null };
  return round < rounds.length ? plan : { ...plan, cutoff: null };
}

/** Those after the first. */
export function periodsOf({ second_period, third_period }: Schema<'RoundPlan'>): Schema<'RoundPeriod'>[] {
  return [second_period, third_period].flatMap((period) => period ?? []);
}

export function clockInWords(plan: Schema<'RoundPlan'>): string {
  const { minutes, increment } = plan;
  return periodsOf(plan).reduce(
    (before, { after, minutes }) => t('time-name-period', { before, minutes, move: after }),
    increment ? t('events-clock-with-increment', { minutes, increment }) : t('events-clock', { minutes }),
  );
}

export function stageInWords(stage: Schema<'EventStage'>, round: number, of?: number): string {
  const which = of ? t('events-round-of', { round, of }) : t('events-round-number', { round });
  return {
    registration: t('events-not-started'),
    playing: which,
    interval: t('events-round-over', { round: which }),
    finished: t('events-finished'),
  }[stage];
}

/** What a list says of somebody who has no opponent in a round, and did not get the odd field's bye. */
export function absenceInWords(
  byes: readonly Schema<'RequestedBye'>[],
  round: number,
  { course }: Schema<'FormatTraits'>,
): string {
  const outcome = byes.find((bye) => bye.round === round)?.outcome;
  if (!outcome) return t('events-not-paired');
  if (course === 'nights') return t('formats-excused');
  return t(outcome === 'half-bye' ? 'events-requested-half-bye' : 'events-requested-bye');
}

const TYPED: [RegExp, Result][] = [
  [/^(1|1[-–:]0|w)$/, '1-0'],
  [/^(0|0[-–:]1|b)$/, '0-1'],
  [/^(=|5|d|(½|1\/2|0?[.,]5)([-–:](½|1\/2|0?[.,]5))?)$/, '1/2-1/2'],
  [/^\+-?$/, '+-'],
  [/^-\+?$/, '-+'],
  [/^--$/, '--'],
];

/** Reads a slip as it is typed: the board's number, then the result, as in "12 1-0", "12 0" or "12=". */
export function readSlip(typed: string): { board: number; result?: Result } | undefined {
  const [, board, rest = ''] = /^\s*(\d+)(.*)$/.exec(typed.toLowerCase()) ?? [];
  if (!board) return undefined;
  return { board: Number(board), result: TYPED.find(([pattern]) => pattern.test(rest.replace(/\s/g, '')))?.[1] };
}

/** A round's start, clock and cut-off, for a line above its pairings. */
export function roundInWords({ settings, round: latest }: EventPage, { round, starts: started }: Round): string {
  const plan = planOf(settings, round);
  // A fixture's round has a start only once that is planned.
  const starts = round <= latest ? started : plan.starts;
  if (!starts) return `${t('events-round-number', { round })} · ${clockInWords(plan)}`;
  const line = t('events-round-line', { round, starts: moment(starts), clock: clockInWords(plan) });
  return plan.cutoff ? `${line} · ${t('events-needed-after', { points: pointsInWords(plan.cutoff) })}` : line;
}

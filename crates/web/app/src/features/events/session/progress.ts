import type { EventPage, PlayerPage } from '../../../api/events';
import { clockFace, moment } from '../../../lib/format';
import { t } from '../../../words';

/** Tenths would only flicker on a face that is drawn once a second. */
const inSeconds = (ms: number): string => clockFace(ms).replace(/\.\d$/, '');

export function isClosing({ last_start }: EventPage | PlayerPage, now: number): boolean {
  return typeof last_start === 'number' && last_start <= now;
}

/** Where an arena or a simul is in its course. */
export function sessionInWords(page: EventPage | PlayerPage, now: number): string {
  const starts = 'rounds' in page ? page.rounds[0]?.starts : undefined;
  const planned = starts ?? (page.stage === 'registration' ? page.settings.rounds[0]?.starts : undefined);
  if (page.stage === 'finished') return t('events-finished');
  if (planned && planned > now) return t('session-starts', { time: moment(planned) });
  if (page.stage === 'registration') return t('events-not-started');
  if (isClosing(page, now)) return t('session-last-games');
  if (!page.last_start) return t('session-under-way');
  return t('session-time-left', { time: inSeconds(Math.min(page.last_start - now, lengthOf(page))) });
}

const lengthOf = ({ settings }: EventPage | PlayerPage): number => settings.arena.minutes * 60_000;

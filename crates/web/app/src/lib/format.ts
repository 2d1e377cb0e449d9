import { locale } from '../words/language';

/** A square's name keeps its small letter: some languages begin a sentence with one. */
export function capitalise(text: string): string {
  if (/^[a-p]\d/.test(text)) return text;
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function amount(count: number, unit: string, unitDisplay: 'narrow' | 'long'): string {
  return count.toLocaleString(locale, { style: 'unit', unit, unitDisplay });
}

/** "3 days", in the largest unit that holds it whole. */
export function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return amount(seconds / size, unit, 'long');
}

/** A clock's face: `2d 23h`, `1:05:00`, `4:59`, and with tenths under ten seconds, `0:09.3`. */
export function clockFace(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  if (hours >= 24) return `${amount(Math.floor(hours / 24), 'day', 'narrow')} ${amount(hours % 24, 'hour', 'narrow')}`;
  const tenths = Math.floor(Math.max(0, ms) / 100);
  const seconds = Math.floor(tenths / 10);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number): string => String(part % 60).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${seconds < 10 ? `.${tenths % 10}` : ''}`;
}

/** A moment (Unix ms) in the reader's own conventions; only the time if it is today. */
export function moment(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale, { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
}

/** A day (Unix ms) in the reader's own conventions. */
export function day(at: number): string {
  return new Date(at).toLocaleDateString(locale, { dateStyle: 'medium' });
}

/** Kept, since making one costs far more than using it, and a table asks for every row. */
let plainNumbers: Intl.NumberFormat | undefined;

function decimal(points: number): string {
  return (plainNumbers ??= new Intl.NumberFormat(locale, { useGrouping: false })).format(points);
}

/** 2.5 is "2½". */
export function score(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : decimal(points);
}

/** One way to write all of a table's numbers: as scores, unless some are no whole number of halves. */
export function writerOf(all: readonly number[]): (points: number) => string {
  return all.every((points) => points % 0.5 === 0) ? score : decimal;
}

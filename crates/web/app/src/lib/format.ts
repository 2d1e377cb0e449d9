import { locale } from '../words/language';

export function capitalise(text: string): string {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}

/** A clock's face: `1:05:00`, `4:59`, and with tenths under ten seconds, `0:09.3`. */
export function clockFace(ms: number): string {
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

/** 2.5 is "2½". */
export function score(points: number): string {
  if (points % 1 === 0.5) return `${Math.floor(points) || ''}½`;
  return (plainNumbers ??= new Intl.NumberFormat(locale, { useGrouping: false })).format(points);
}

// A PGN comment holds words for the reader, and commands for programs such as `[%eval 0.3]` and `[%cal Ge2e4]`.
import type { Arrow } from '../board/types';

const COMMAND = /\[%\w[^\]]*\]/g;
const SHAPES = /\[%c[as]l\s[^\]]*\]/g;
export type Colour = 'G' | 'R' | 'B' | 'Y';
const TONES: Record<string, Arrow['tone']> = { R: 'red', Y: 'yellow', B: 'missed' };

export const wordsOf = (comment: string | null): string =>
  (comment ?? '')
    .split(COMMAND)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ');

/** The comment with other words, and the same commands. */
export function withWords(comment: string | null, words: string): string | null {
  return [...(comment?.match(COMMAND) ?? []), words].join(' ').trim() || null;
}

/** The comment with an arrow, or a ring where it ends on its own square. One that is there in that colour goes. */
export function withShape(comment: string | null, colour: Colour, from: string, to: string): string | null {
  const place = from === to ? from : from + to;
  const old = (comment?.match(SHAPES) ?? []).flatMap((list) => list.match(/[A-Z][a-p\d]+/g) ?? []);
  const shapes = old.filter((shape) => shape.slice(1) !== place);
  if (!old.includes(colour + place)) shapes.push(colour + place);
  const isRing = (shape: string): boolean => /^.[a-p]\d+$/.test(shape);
  const lists = Object.entries({ csl: shapes.filter(isRing), cal: shapes.filter((shape) => !isRing(shape)) });
  const commands = lists.flatMap(([name, list]) => (list.length > 0 ? `[%${name} ${list.join()}]` : []));
  return [...commands, (comment ?? '').replace(SHAPES, '').trim()].join(' ').trim() || null;
}

/** Another program's score, as the engine's are written here: `+0.3`, `#−2`. */
export function scoreOf(comment: string | null): string | undefined {
  const [, mate, number] = /\[%eval\s+(#?)([+-]?\d*\.?\d+)/.exec(comment ?? '') ?? [];
  if (number === undefined) return undefined;
  const size = Math.abs(Number(number)).toFixed(mate ? 0 : 1);
  const sign = Number(size) === 0 ? '' : number.startsWith('-') ? '−' : mate ? '' : '+';
  return `${mate}${sign}${size}`;
}

/** The arrows of `[%cal]`, and the rings of `[%csl]`. */
export function arrowsOf(comment: string | null): Arrow[] {
  const lists = comment?.match(SHAPES) ?? [];
  const marks = lists.join().matchAll(/([A-Z])([a-p]\d\d?)([a-p]\d\d?)?/g);
  return [...marks].map(([, colour = '', from = '', to = from]) => ({ from, to, tone: TONES[colour] }));
}

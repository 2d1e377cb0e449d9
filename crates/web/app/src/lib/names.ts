// Finding and sorting people by name.
import { locale } from '../words/language';
import { range } from './lists';

/** For telling whether two entries are one person: without case, accents, commas or the order of its words. */
export function plain(text: string): string {
  const bare = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return bare
    .split(/[\s,]+/)
    .sort()
    .join(' ')
    .trim();
}

/** The names that more than one of these people have, as `plain` gives them. */
export function sharedNames(people: readonly { name: string }[]): Set<string> {
  const names = people.map(({ name }) => plain(name)).sort();
  return new Set(names.filter((name, index) => name === names[index + 1]));
}

/** Each player's name by their number. Namesakes get their club after it, or their number where that tells nothing. */
export function distinctNames(players: readonly { no: number; name: string; club: string }[]): Map<number, string> {
  const shared = sharedNames(players);
  const namesakes = new Set(shared.size ? players.filter(({ name }) => shared.has(plain(name))) : []);
  const withClub = ({ name, club }: { name: string; club: string }): string => `${plain(name)}\n${plain(club)}`;
  const clubs = [...namesakes].map(withClub);
  const distinct = (player: (typeof players)[number]): string => {
    if (!namesakes.has(player)) return player.name;
    const isTold = player.club && clubs.indexOf(withClub(player)) === clubs.lastIndexOf(withClub(player));
    return `${player.name} (${isTold ? player.club : `#${player.no}`})`;
  };
  return new Map(players.map((player) => [player.no, distinct(player)]));
}

const LETTERS = new Intl.Collator('en', { sensitivity: 'base' });

/** Without punctuation, which each keyboard types its own way. Capitals, since only they join Turkish ı to i. */
function wordsOf(text: string): string[] {
  return text
    .toUpperCase()
    .replace(/[^\p{L}\p{M}\p{N}\s,]|\p{Lm}/gu, '')
    .split(/[\s,]+/);
}

function contains(word: string, part: string): boolean {
  // U+FFFF sorts after every letter, so this range holds all that starts with the part.
  const starts = (rest: string): boolean =>
    LETTERS.compare(part, rest) <= 0 && LETTERS.compare(rest, `${part}\uffff`) < 0;
  return range(word.length).some((from) => starts(word.slice(from)));
}

/** For searching as people type: in any order, and without case, accents or apostrophes. */
export function matches(text: string, search: string): boolean {
  return !search || wordsOf(search).every((part) => !part || wordsOf(text).some((word) => contains(word, part)));
}

const ALPHABET = new Intl.Collator(locale, { numeric: true });

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return [...people].sort((a, b) => ALPHABET.compare(a.name, b.name));
}

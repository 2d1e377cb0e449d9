// What the games of a card's test add up to.
import type { Schema } from '../../../api/client';

export type Trial = Schema<'CardTrial'>;
export type Finding = 'unplayable' | 'unwanted' | 'strong' | 'weak' | 'fair';

export const ROUNDS = 10;
/** The score says little of a card that was played in a smaller share of the games. */
const SELDOM = 0.2;
/** Standard errors to each side of a 95% interval. */
const Z = 1.96;

/** The score of the deck with the card. Its interval counts two more wins and two more losses, so a sweep has a width too. */
export function tally(games: readonly Trial[]): Record<'wins' | 'draws' | 'losses' | 'low' | 'high', number> {
  const [wins = 0, draws = 0, losses = 0] = [1, 0.5, 0].map((score) => games.filter((it) => it.score === score).length);
  const count = games.length + 4;
  const centre = (wins + draws / 2 + 2) / count;
  const margin = Z * Math.sqrt(((wins + draws / 4 + 2) / count - centre ** 2) / count);
  return { wins, draws, losses, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function findingOf(games: readonly Trial[]): Finding {
  if (!games.some(({ playable }) => playable)) return 'unplayable';
  if (games.filter(({ example }) => example).length < SELDOM * games.length) return 'unwanted';
  const { low, high } = tally(games);
  return low > 0.5 ? 'strong' : high < 0.5 ? 'weak' : 'fair';
}

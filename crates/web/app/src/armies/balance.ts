// How armies fare against each other.
import type { Schema } from '../api/client';
import type { Side } from '../board/types';
import { t } from '../words';

export type Tally = Schema<'DuelTally'>;
export type Results = Pick<Schema<'Measurement'>, 'wins' | 'draws' | 'losses'>;

/** A share that is no further than this from a half makes a game, and one beyond `ROUT` makes none. */
export const NEAR_EVEN = 0.15;
export const ROUT = 0.4;

export const gamesIn = ({ wins, draws, losses }: Results): number => wins + draws + losses;

export function shareOf(results: Results): number {
  return (results.wins + results.draws / 2) / gamesIn(results) || 0;
}

/** Some scores of White's army as one, for the army of either side. */
export function pooled(scores: readonly Results[], side: Side): Results {
  const sum = (key: keyof Results): number => scores.reduce((total, score) => total + score[key], 0);
  const [wins, losses] = side === 'white' ? [sum('wins'), sum('losses')] : [sum('losses'), sum('wins')];
  return { wins, draws: sum('draws'), losses };
}

/** A half rounds towards 50, so that the two armies' figures add up to 100. */
export function percent(share: number): number {
  return 50 + Math.sign(share - 0.5) * Math.ceil(Math.abs(share - 0.5) * 100 - 0.501);
}

/** Whether a score looks uneven, but might be so by chance. */
export function isUnsure({ even, low, high }: Tally): boolean {
  return !even && low <= 0.5 && high >= 0.5;
}

/** Whether terms may make a fair fight. A score is also even when neither army can hurt the other. */
export function isFair(score: Tally): boolean {
  return (score.even || isUnsure(score)) && score.draws <= score.games * 0.75;
}

export function colourWarning(colour: Side): string {
  return t('armies-colour-decides', { side: colour });
}

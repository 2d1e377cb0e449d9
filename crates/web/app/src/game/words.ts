import type { Schema } from '../api/client';
import type { Side } from '../board/types';
import { capitalise } from '../lib/format';
import type { Claim, GameView } from './types';

export function playerName(players: GameView['info']['players'], side: Side): string {
  const { name, bot } = players[side];
  return name || (bot === null ? capitalise(side) : `Bot, level ${bot}`);
}

/** A provisional rating has a question mark. */
export function ratingText({ points, provisional }: Schema<'Rating'>): string {
  return `${points}${provisional ? '?' : ''}`;
}

/** How a game ended, in two words, for the player of `side` or for an onlooker. */
export function verdict({ result, outcome }: Pick<GameView, 'result' | 'outcome'>, side: Side | null): string {
  const winner = outcome?.winner;
  if (!winner) return result === '*' ? 'No result' : 'Draw';
  if (side === null) return `${capitalise(winner)} won`;
  return winner === side ? 'You won' : 'You lost';
}

export function score(result: string): string {
  return result.replaceAll('1/2', '½').replace('-', '–');
}

export const CLAIMS: Record<Claim, string> = {
  threefold: 'The same position for the third time',
  succession: 'The same moves three times in a row',
  'fifty-moves': 'Fifty moves with no capture or pawn move',
  'no-winning-material': 'The opponent has no winning material',
  declaration: 'Enough points in the enemy’s camp',
};

export function ruleBookName(rules: string): string {
  return { fide: 'FIDE rules', 'mess-hall': 'Mess-hall rules' }[rules] ?? rules;
}

import { plural } from '../../../lib/format';
import type { Daily } from '../api';

/** Tells the score and nothing of the route: a green square for each turn of par, and a yellow one for each over it. */
export function shareText({ day, puzzle }: Daily, turns: number, helped: boolean, streak: number, url: string): string {
  const par = puzzle.par ?? turns;
  const score = [plural(turns, 'turn'), `par ${par}`, helped && 'with help', streak > 1 && `${streak} days running`];
  const squares = '🟩'.repeat(par) + '🟨'.repeat(Math.min(turns - par, 12));
  return [`Mazechess ${day} (rules ${puzzle.rules.name})`, score.filter(Boolean).join(', '), squares, url].join('\n');
}

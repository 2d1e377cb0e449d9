import { startGame } from '../../game/setup/terms';
import { stored } from '../../lib/storage.svelte';
import type { Face } from './cards';

/** The page of the guided game, until the guide is put away. */
export const lessonPage = stored('cards.lesson', '');

export async function startLesson(): Promise<string> {
  const timing = { first: null, second: null };
  const terms = { timing, colour: 'white', level: 1, rules: 'fide', manualPress: false } as const;
  return (lessonPage.value = await startGame('bot', terms, () => ({ game: 'cards', lesson: true })));
}

/** What the learner has done so far. */
export interface Progress {
  turnsEnded: number;
  kindsPlayed: Face['kind'][];
  hasDiscarded: boolean;
  /** Whether it is their turn, and its action has been taken. */
  hasActed: boolean;
}

export const STEPS = 6;

/** The number of the step that is due, and what to say. Past the last step, the lesson is done. */
export function advice({ turnsEnded, kindsPlayed, hasDiscarded, hasActed }: Progress): [number, string] {
  const orEnd = (text: string): string => (hasActed ? 'That was your action for this turn. Tap “End turn”.' : text);
  if (turnsEnded === 0) {
    return hasActed
      ? [2, 'A turn lasts until you end it, so that you can still play instants or discard. Tap “End turn”.']
      : [1, 'Each turn you gain one mana, and take one action: a move or a card. Start with any chess move.'];
  }
  if (!kindsPlayed.includes('action')) {
    return [3, orEnd('Red cards are played instead of a move. Tap Forced March, then a pawn, then “Play”.')];
  }
  if (!kindsPlayed.includes('permanent')) {
    return [4, orEnd('Green cards stay face up and go on working. Tap Stone Wall, and put it in Black’s way.')];
  }
  if (!kindsPlayed.includes('instant')) {
    return [
      5,
      'Blue cards do not use your move, and work in either turn. Make a move, then play one that you can pay for.',
    ];
  }
  if (!hasDiscarded) {
    return [6, 'After your action, tap the × on a card that you do not want, and end the turn. You draw a new one.'];
  }
  return [STEPS + 1, 'That is all. Checkmate wins, unless a card can save the king. Play on, and good luck!'];
}

import { startGame, type Setup } from '../../game/setup/terms';
import { stored } from '../../lib/storage.svelte';

/** The page of the guided game, until the guide is put away. */
export const lessonPage = stored('cards.lesson', '');

/** Starts a game as White against the weakest bot, with no clock, and returns its page. */
export function startPractice(setup: Omit<Setup, 'game'>): Promise<string> {
  const timing = { first: null, second: null };
  const terms = { timing, colour: 'white', level: 1, rating: null, rules: 'fide', manualPress: false } as const;
  return startGame('bot', terms, () => ({ game: 'cards', ...setup }));
}

export async function startLesson(): Promise<string> {
  return (lessonPage.value = await startPractice({ lesson: true }));
}

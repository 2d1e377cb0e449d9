import { startGame } from '../../game/setup/terms';
import { stored } from '../../lib/storage.svelte';

/** The page of the guided game, until the guide is put away. */
export const lessonPage = stored('cards.lesson', '');

export async function startLesson(): Promise<string> {
  const timing = { first: null, second: null };
  const terms = { timing, colour: 'white', level: 1, rating: null, rules: 'fide', manualPress: false } as const;
  return (lessonPage.value = await startGame('bot', terms, () => ({ game: 'cards', lesson: true })));
}

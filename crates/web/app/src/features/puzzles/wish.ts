import { stored } from '../../lib/storage.svelte';
import { router } from '../../routing/router.svelte';
import { choosePuzzles, type Theme } from '../../study/exercise/puzzles';
import { t } from '../../words';

/** The puzzles that this device asked for last. */
export const wish = stored<{ game: string; theme: Theme | ''; ofTheClub: boolean }>('puzzles.wish', {
  game: 'chess',
  theme: '',
  ofTheClub: false,
});

export async function openNext(game: string): Promise<void> {
  const { theme, ofTheClub } = game === wish.value.game ? wish.value : { theme: '' as const, ofTheClub: false };
  const [id] = await choosePuzzles({ game, theme: theme || undefined, origin: ofTheClub ? 'club' : undefined });
  if (!id) throw new Error(t('puzzles-none-left'));
  router.go(`/puzzles/${id}`);
}

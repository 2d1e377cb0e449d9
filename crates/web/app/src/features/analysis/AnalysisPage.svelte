<script lang="ts">
  import { router } from '../../routing/router.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import { sourceAt, type Start } from '../../study/source';
  import { lastStart, sketch } from '../../study/starts.svelte';
  import StudyBoard from '../../study/StudyBoard.svelte';

  /** A link names a position as `?game=shogi&fen=…`. */
  const start = $derived.by((): Start => {
    const game = router.query('game');
    const fen = router.query('fen');
    return game || fen ? { armies: { white: game ?? 'chess' }, fen } : lastStart.value;
  });
</script>

<Load from={() => sourceAt(start)}>
  {#snippet children(source)}
    <StudyBoard {source} title={t('study-board-of', { game: source.layout.title })}>
      <a class="button small" href="/analysis/setup" onclick={() => (sketch.value = start)}>{t('study-set-up')}</a>
      <a class="button small" href="/pgn">{t('study-open-pgn')}</a>
    </StudyBoard>
  {/snippet}
</Load>

<!-- @component Ways out of an analysis: export it, play on from it, or open something else. -->
<script lang="ts">
  import PieceSetChoice from '../board/pieces/PieceSetChoice.svelte';
  import { hasPieceSets } from '../game/description';
  import { rememberedTerms, startGame, type Setup } from '../game/setup/terms';
  import { download } from '../lib/files';
  import { router } from '../routing/router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Fault from '../ui/Fault.svelte';
  import { confirm, copyAndTell } from '../ui/messages.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from '../words';
  import SaveToStudy from './SaveToStudy.svelte';
  import type { Shelved } from './shelved.svelte';
  import { sketch } from './starts.svelte';
  import type { Study } from './study.svelte';

  let { study, shelved, onclose }: { study: Study; shelved: Shelved; onclose: () => void } = $props();

  let saving = $state(false);

  const { armies, layout } = $derived(study.source);
  const task = new Task();

  const save = async (): Promise<void> => download('analysis.pgn', await study.pgn(), 'application/x-chess-pgn');
  const copy = async (): Promise<void> => copyAndTell(await study.pgn(), 'PGN');

  async function playBot(): Promise<void> {
    const { white, black, terms: onTerms } = armies;
    const rules: Setup =
      !black && typeof white === 'string'
        ? { game: white }
        : { game: 'war', white, black: black ?? white, terms: onTerms };
    const terms = { ...rememberedTerms('bot').value, colour: study.turn };
    router.go(await startGame('bot', terms, () => ({ ...rules, fen: study.fen })));
  }

  async function discard(): Promise<void> {
    const text = t('study-start-again-text');
    if (!(await confirm({ title: t('study-start-again-question'), text, yes: t('study-start-again'), danger: true })))
      return;
    study.rewind();
    shelved.discard();
    onclose();
  }
</script>

<Dialog title={t('study-menu')} {onclose}>
  <div class="grid">
    <button class="button primary" onclick={() => (saving = true)}>{t('study-to-study')}</button>
    <button class="button" onclick={() => task.run(save)}>{t('study-download-pgn')}</button>
    <button class="button" onclick={() => task.run(copy)}>{t('study-copy-pgn')}</button>
    <button class="button" onclick={() => copyAndTell(study.fen, 'FEN')}>{t('study-copy-fen')}</button>
    <button class="button" onclick={() => task.run(playBot)}>{t('study-play-bot')}</button>
    <a class="button" href="/analysis/setup" onclick={() => (sketch.value = { armies, fen: study.fen })}>
      {t('study-set-up-position')}
    </a>
    <a class="button" href="/pgn" onclick={onclose}>{t('study-open-a-pgn')}</a>
    <a class="button" href="/games">{t('study-open-my-game')}</a>
    <a class="button" href="/analysis/saved" onclick={onclose}>{t('study-mine')}</a>
    <button class="button danger" disabled={!shelved.changed} onclick={discard}>{t('study-start-again')}</button>
  </div>
  <Fault text={task.error} />
  {#if hasPieceSets(layout)}<PieceSetChoice />{/if}
  <p class="muted small">{t('study-kept-here')}</p>
</Dialog>
{#if saving}<SaveToStudy {study} onclose={() => (saving = false)} />{/if}

<style>
  .grid {
    --column: 9.5rem;
    gap: var(--space-2);
  }
</style>

<!-- @component What each of an army's pieces is worth, by games of the army against itself. -->
<script lang="ts">
  import scale from 'art:icon/scale';
  import { api, call, type Schema } from '../../api/client';
  import type { Draft, Picked } from '../../armies/catalogue';
  import { pieceOf } from '../../armies/draft';
  import PieceIcon from '../../board/pieces/PieceIcon.svelte';
  import { capitalise } from '../../lib/format';
  import Fault from '../../ui/Fault.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';
  import { locale } from '../../words/language';
  import { rulesOf } from './balance-tests';
  import { Measuring } from './measuring.svelte';
  import Progress from './Progress.svelte';

  let { army, draft }: { army: Picked; draft: Draft } = $props();

  const rules = $derived(rulesOf(army));
  let progress = $derived.by((): Schema<'WeighingProgress'> | undefined => void rules);
  const measuring = new Measuring(
    () => rules,
    async (signal) => {
      const body = { army: army.choice, results: progress?.results };
      const next = await call(api.POST('/api/armies/weigh', { body, signal }));
      signal.throwIfAborted();
      return (progress = next).left;
    },
  );
  const most = $derived(progress?.pieces[0]?.pawns || 1);
</script>

<section class="panel stack tight" aria-label={t('war-worth')}>
  <h2>{t('war-worth')}</h2>
  <p class="muted small">{t('war-worth-about')}</p>
  {#if measuring.task.busy}
    <Progress stage={t('war-weighing')} {progress} onstop={() => measuring.stop()} />
  {:else if progress?.left !== 0}
    <button class="button" onclick={() => measuring.start()}>
      <Icon art={scale} />{progress ? t('war-go-on') : t('war-weigh')}
    </button>
  {/if}
  <Fault text={measuring.task.error} />
  {#if progress}
    <ul class="plain-list">
      {#each progress.pieces as { letter, pawns } (letter)}
        {const piece = $derived(draft.pieces.find((piece) => piece.letter === letter))}
        {#if piece}
          <li>
            <PieceIcon piece={pieceOf(piece)} size="2rem" />
            <span class="truncate">{capitalise(piece.name)}</span>
            <span class="bar" style:width="{(100 * pawns) / most}%"></span>
            <strong class="numeric">{pawns.toLocaleString(locale, { minimumFractionDigits: 1 })}</strong>
          </li>
        {/if}
      {/each}
    </ul>
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr) 2.5rem;
    align-items: center;
    gap: var(--space-2);
  }
  .bar {
    height: 0.5rem;
    border-radius: 1rem;
    background: var(--accent);
  }
  strong {
    text-align: right;
  }
</style>

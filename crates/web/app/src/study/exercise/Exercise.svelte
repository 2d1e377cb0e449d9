<!-- @component One exercise or puzzle, from its task to its verdict. Mount it anew for another. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { isPass, readFen, squaresOf, withMove } from '../../board/position';
  import type { Arrow } from '../../board/types';
  import Inspector from '../../game/rules/Inspector.svelte';
  import type { Kind } from '../../game/types';
  import Fault from '../../ui/Fault.svelte';
  import { toast } from '../../ui/messages.svelte';
  import { t } from '../../words';
  import BoardPage from '../BoardPage.svelte';
  import TreeBoard from '../TreeBoard.svelte';
  import StarLayer from './StarLayer.svelte';
  import type { Trial } from './trial.svelte';

  interface Props {
    trial: Trial;
    title: string;
    task: string;
    /** The move that led to the first position, and arrows to show there. */
    last?: string | null;
    arrows?: Arrow[];
    /** Gives the solution. Without it, a button starts again. */
    onreveal?: () => void;
    /** Beside the title. */
    head: Snippet;
    /** What to add once it is solved, and where to go then. */
    praise?: Snippet;
    next: Snippet;
    /** Above the moves. */
    children?: Snippet;
  }
  let { trial: given, title, task, last, arrows = [], onreveal, head, praise, next, children }: Props = $props();

  const trial = untrack(() => given);
  const { study, side } = trial;
  const { layout } = study.source;
  let orientation = $state(side);
  onDestroy(() => trial.leave());

  const { attempt, pending, busy, isPresent } = $derived(trial);
  const mayMove = $derived(isPresent && !busy && attempt.verdict === 'playing');
  const position = $derived.by(() => {
    const judged = readFen(study.fen, layout.kinds);
    return pending ? withMove(judged, pending, side, layout.kinds) : judged;
  });
  const pass = $derived(attempt.offered.find(isPass));
  let inspected = $derived.by((): Kind | undefined => void study.current);
</script>

<BoardPage
  {study}
  {title}
  bind:orientation
  heights={{ side: children ? '19rem' : '10rem', around: '11.5rem' }}
  panels={children}
  instructs
>
  {#snippet far()}<div class="head row nowrap">
      <h2 class="grow">{title}</h2>
      {@render head()}
    </div>{/snippet}
  {#snippet board()}
    <TreeBoard
      {study}
      {orientation}
      {position}
      arrows={study.shown || pending ? [] : arrows}
      side={mayMove ? side : null}
      moves={mayMove ? attempt.offered : []}
      lastMove={squaresOf(pending ?? study.shown?.move ?? last)}
      check={isPresent && !pending ? (study.shown?.check ?? attempt.check) : study.shown?.check}
      describe={(square) => (attempt.stars.includes(square) ? t('exercise-star') : undefined)}
      onmove={(move) => trial.play(move)}
      onrefuse={() => toast(t('exercise-not-allowed'))}
      ontap={(_, kind) =>
        (inspected = kind?.side === side && (layout.name === 'chess' || attempt.stars.length > 0) ? undefined : kind)}
    >
      {#snippet under(geometry)}<StarLayer {geometry} stars={attempt.stars} />{/snippet}
    </TreeBoard>
  {/snippet}
  {#snippet near()}
    <div
      class={['state notice row spread', { good: attempt.verdict === 'solved', danger: attempt.verdict === 'failed' }]}
    >
      <p class="grow" role="status">
        {#if trial.offline}
          {t('exercise-offline')}
        {:else if attempt.verdict === 'solved'}
          <strong>{trial.revealed ? t('exercise-revealed') : t('exercise-solved')}</strong>
          {@render praise?.()}
        {:else if attempt.verdict === 'failed'}
          <strong>{attempt.why ?? t('exercise-wrong')}</strong>
          {#if !onreveal}{task}{/if}
        {:else}
          {onreveal && attempt.line.length > 0 ? t('exercise-go-on') : task}
        {/if}
      </p>
      {#if attempt.verdict === 'solved'}
        {@render next()}
      {:else if attempt.verdict === 'failed'}
        <button class="button primary" onclick={() => (onreveal ? trial.takeBack() : trial.restart())}>
          {t('exercise-again')}
        </button>
      {:else if !isPresent && !busy}
        <button class="button primary" onclick={() => trial.takeBack()}>{t('exercise-return')}</button>
      {/if}
    </div>
  {/snippet}
  {#snippet actions()}
    <Fault text={trial.error} />
    <Inspector bind:kind={inspected} board={layout} {orientation} />
  {/snippet}
  {#snippet tools()}
    {#if pass}<button class="button quiet" disabled={!mayMove} onclick={() => trial.play(pass)}>
        {t('table-pass')}
      </button>{/if}
    <span class="grow"></span>
    {#if onreveal}
      <button class="button quiet" disabled={busy || attempt.verdict === 'solved'} onclick={onreveal}>
        {t('exercise-reveal')}
      </button>
    {:else}
      <button class="button quiet" disabled={busy || attempt.line.length === 0} onclick={() => trial.restart()}>
        {t('exercise-restart')}
      </button>
    {/if}
  {/snippet}
</BoardPage>

<style>
  .head {
    min-height: 3rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  .state {
    min-height: 4.5rem;
    margin-top: var(--space-2);
  }
  .state p {
    min-width: 9rem;
  }
</style>

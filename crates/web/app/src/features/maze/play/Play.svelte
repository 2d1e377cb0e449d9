<!-- @component One maze to solve, from the first turn to the best route. Mount it anew for another maze. -->
<script lang="ts">
  import { getAbortSignal, untrack, type Snippet } from 'svelte';
  import { Latest } from '../../../api/latest.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import { solve, type Answer, type Difficulty, type Puzzle } from '../api';
  import MazeBoard from '../../../maze/MazeBoard.svelte';
  import Columns from '../Columns.svelte';
  import RulesPanel from '../RulesPanel.svelte';
  import { againstPar, provenPar, remarkOn, scoreOf, verdict, type Score } from '../verdict';
  import { Controller } from './controller.svelte';
  import type { Solution } from './attempts';
  import Controls from './Controls.svelte';
  import PlayBoard from './PlayBoard.svelte';
  import Replay from './Replay.svelte';
  import { Run } from './run.svelte';

  interface Props {
    puzzle: Puzzle;
    heading: string;
    difficulty?: Difficulty;
    /** For a maze with a leaderboard: the result that counts there, and who to tell of a better one. */
    ranked?: { result: Score | undefined; onbest?: () => void };
    /** Hears of the best solution on this device, now and whenever there is a better one. */
    onsolution?: (solution: Solution) => void;
    /** Stands right below the controls. */
    banner?: Snippet;
    /** Buttons for what to do once it is solved. */
    next?: Snippet;
    children?: Snippet;
  }
  let { puzzle, heading, difficulty, ranked, onsolution, banner, next, children }: Props = $props();

  const run = $derived(new Run(puzzle, () => ranked?.onbest?.()));
  const controller = $derived(new Controller(run));
  const result = $derived(ranked ? ranked.result : run.attempt.best && scoreOf(run.attempt.best));
  const remark = $derived(
    result && remarkOn({ turns: run.turns.length, helped: run.attempt.lineHelped ?? false }, result),
  );
  const goldLeft = $derived(Object.values(run.standing.symbols).filter((symbol) => symbol === '$').length);

  const solver = new Latest(
    () => ({ maze: puzzle.maze, known: puzzle.par }),
    async ({ maze, known }, signal) => (known === null ? solve(maze, 'length', [], signal) : undefined),
  );
  const par = $derived(puzzle.par === null ? solver.value : provenPar(puzzle.par));

  let route = $state.raw<Answer | null>(null);
  let shown = $state(0);
  const findingRoute = new Task();

  $effect(() => {
    const signal = getAbortSignal();
    const current = run;
    void current.key;
    untrack(() => void current.fetchLegal(signal));
  });

  $effect(() => {
    void [run.key, run.legal];
    untrack(() => controller.catchUp());
  });

  const best = $derived(run.attempt.best);
  $effect(() => {
    const solution = best;
    if (solution) untrack(() => onsolution?.(solution));
  });

  async function mayHelp(): Promise<boolean> {
    if (!ranked || run.attempt.helped || result?.turns === puzzle.par) return true;
    const text = result ? t('mazes-help-freezes', { turns: result.turns }) : t('mazes-help-marks');
    return confirm({ title: t('mazes-help-question'), text, yes: t('mazes-help-yes') });
  }

  async function showRoute(): Promise<void> {
    if (!(await mayHelp())) return;
    route = await run.askFor('route');
    shown = 0;
    scrollTo({ top: 0, behavior: 'smooth' });
  }
</script>

{#snippet routeButton()}
  <button class="button" disabled={findingRoute.busy} onclick={() => findingRoute.run(showRoute)}>
    {t('mazes-show-route')}
  </button>
{/snippet}

<div class="stack tight">
  <div class="row spread head">
    <div class="row">
      <h2>{heading}</h2>
      <span class="badge">
        {difficulty
          ? t('mazes-badge-graded', { version: puzzle.rules.name, difficulty: t(`mazes-difficulty-${difficulty}`) })
          : t('mazes-badge', { version: puzzle.rules.name })}
      </span>
    </div>
    <p class="row score">
      <strong>{t('mazes-turns', { turns: route ? shown : run.turns.length })}</strong>
      {#if puzzle.rules.has_gold && !route}<span>{t('mazes-gold-left', { count: goldLeft })}</span>{/if}
      <span>{par ? verdict(par) : solver.error ? t('mazes-par-unknown') : t('mazes-finding-par')}</span>
    </p>
  </div>

  <Columns rows={puzzle.rows} around={puzzle.rules.combos.length > 0 ? '26.5rem' : undefined}>
    {#snippet board()}
      {#if route}
        <MazeBoard rows={puzzle.rows} turns={route.route.slice(0, shown)} />
      {:else}
        <PlayBoard {controller} />
      {/if}
    {/snippet}

    {#if route}
      <Replay answer={route} bind:shown onclose={() => (route = null)} />
    {:else if run.solved}
      <section class="panel stack tight">
        <h2 role="status">
          {par
            ? t('mazes-solved-against', { turns: run.turns.length, standing: againstPar(run.turns.length, par) })
            : t('mazes-solved', { turns: run.turns.length })}
        </h2>
        {#if remark}<p class="muted">{remark}</p>{/if}
        <div class="row fill">
          {@render next?.()}
          <button class="button" onclick={() => run.goTo(0)}>{t('mazes-try-again')}</button>
          <button class="button" onclick={() => run.goTo(run.turns.length - 1)}>{t('common-undo')}</button>
          {@render routeButton()}
        </div>
        <Fault text={findingRoute.error} />
      </section>
    {:else}
      <Controls {controller} {mayHelp} />
    {/if}
    {@render banner?.()}
    {#if !route && !run.solved}<RulesPanel rules={puzzle.rules} />{/if}
    {@render children?.()}
    {#if !route && !run.solved}
      <div class="row">{@render routeButton()}</div>
      <Fault text={findingRoute.error} />
    {/if}
  </Columns>
</div>

<style>
  h2 {
    font-size: 1.2rem;
  }
  .head {
    row-gap: 0;
  }
  .score {
    column-gap: var(--space-4);
    font-variant-numeric: tabular-nums;
  }
  /* Its own line, so that the board does not jump when the words grow. */
  @media (max-width: 30rem) {
    .score {
      width: 100%;
    }
  }
</style>

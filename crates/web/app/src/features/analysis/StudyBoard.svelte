<!-- @component The analysis board, for a position, a game of the hall or one from a file. -->
<script lang="ts">
  import chart from 'art:icon/chart-spline';
  import menu from 'art:icon/menu';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { api, call, type Schema } from '../../api/client';
  import { isPass } from '../../board/position';
  import { sideName } from '../../board/sides';
  import { opposite, type Side } from '../../board/types';
  import Captured from '../../game/Captured.svelte';
  import { ratioOf } from '../../game/description';
  import type { Steps } from '../../game/replay.svelte';
  import ReplayButtons from '../../game/ReplayButtons.svelte';
  import Inspector from '../../game/rules/Inspector.svelte';
  import { playMoveSound } from '../../game/sounds.svelte';
  import Stage from '../../game/Stage.svelte';
  import type { Kind } from '../../game/types';
  import { score } from '../../game/words';
  import { capitalise, clockFace } from '../../lib/format';
  import Fault from '../../ui/Fault.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import { wordsOf } from './pgn/comment';
  import Notation from './pgn/Notation.svelte';
  import { tagOf } from './pgn/tree';
  import AnalysedBoard from './AnalysedBoard.svelte';
  import { Answers } from './answers.svelte';
  import { EngineView } from './engine.svelte';
  import EnginePanel from './EnginePanel.svelte';
  import MoveTools from './MoveTools.svelte';
  import { Review } from './review.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import type { Source } from './source';
  import { Study } from './study.svelte';
  import StudyMenu from './StudyMenu.svelte';

  interface Props {
    source: Source;
    title: string;
    orientation?: Side;
    /** Starts the review at once. */
    reviewing?: boolean;
    /** Links to where the source came from. */
    children: Snippet;
  }
  let { source, title, orientation = 'white', reviewing = false, children }: Props = $props();

  const study = new Study(untrack(() => source));
  const { game, layout } = study.source;
  const review = new Review(study);
  const engine = new EngineView(study, () => review.phase === 'judging');
  const moves = new Answers<Schema<'AnalysisPath'>, Schema<'AnalysisMoves'>>(
    () => study.path(),
    async function* (body, signal, known) {
      if (!known) yield await call(api.POST('/api/analysis/moves', { body, signal }));
    },
  );
  onMount(() => {
    if (reviewing) review.start();
    return () => review.stop();
  });

  const { tree, current, played } = $derived(study);
  /** The hall's own games have their Event and Site in English, for other programs. */
  const occasionTags = untrack(() => source.id) ? ['Date'] : ['Event', 'Site', 'Date'];
  const occasion = occasionTags.flatMap((name) => tagOf(game, name) ?? []).join(' · ');
  let inspected = $derived.by((): Kind | undefined => void current);
  const pass = $derived(moves.value?.legal.find(({ move }) => isPass(move)));
  let menuOpen = $state(false);

  function startReview(): void {
    review.start();
    scrollTo({ top: 0, behavior: 'smooth' });
  }

  const steps = $derived.by((): Steps => {
    const here = current;
    const [next] = tree.children(here);
    return {
      ...(here !== null && { first: () => (study.current = null), back: () => (study.current = tree.parent(here)) }),
      ...(next !== undefined && {
        forward: () => playMoveSound(study.nodes[(study.current = next)]),
        last: () => (study.current = tree.line(next).at(-1) ?? next),
      }),
    };
  });
</script>

<svelte:head><title>{title} · chesshall</title></svelte:head>
<h1 class="visually-hidden">{title}</h1>

{#snippet player(side: Side)}
  {const clock = $derived(played.findLast((ply) => ply.side === side)?.clock_ms)}
  <div class="player row nowrap">
    <strong class="truncate">{tagOf(game, capitalise(side)) ?? sideName(side, layout.notation)}</strong>
    <span class="muted small truncate">
      {layout.war ? layout.armies[side].title : ''}
      {tagOf(game, `${capitalise(side)}Elo`)}
    </span>
    <span class="grow"><Captured {side} moves={layout.armies[side].drops ? [] : played} board={layout} /></span>
    {#if typeof clock === 'number'}<strong class="numeric">{clockFace(clock)}</strong>{/if}
    {#if side !== orientation}{@render children()}{/if}
  </div>
{/snippet}

<div style:--side-height={review.judged > 0 ? '42rem' : '27rem'} style:--around-board="11.75rem">
  <Stage ratio={ratioOf(layout) * 1.03}>
    {#snippet board()}
      <AnalysedBoard
        {study}
        {orientation}
        moves={moves.value}
        found={engine.answers.value}
        oninspect={(kind) => (inspected = kind)}
      />
    {/snippet}
    {#snippet far()}{@render player(opposite(orientation))}{/snippet}
    {#snippet near()}{@render player(orientation)}{/snippet}
    {#snippet actions()}
      <Fault text={moves.error} />
      {#if study.unkept}
        <p class="notice warning small">
          <Marked code="study-no-room">
            {#snippet link(text: string)}<a href="/analysis/saved">{text}</a>{/snippet}
          </Marked>
        </p>
      {/if}
      {#if pass}<button class="button small" onclick={() => study.play([pass])}>{t('table-pass')}</button>{/if}
      <Inspector bind:kind={inspected} board={layout} {orientation} />
    {/snippet}
    {#snippet footer()}<ReplayButtons {steps} onflip={() => (orientation = opposite(orientation))} />{/snippet}

    <ReviewPanel {study} {review} />
    <EnginePanel {study} {engine} ending={moves.value?.outcome?.text} paused={review.phase === 'judging'} />
    <div class="scroller" role="group" aria-label={t('study-moves')}>
      {#if occasion}<p class="muted small">{occasion}</p>{/if}
      {#if wordsOf(game.comment)}<p class="small">{wordsOf(game.comment)}</p>{/if}
      {#if study.nodes.length === 0}
        <p class="muted small">{t('study-empty')}</p>
      {/if}
      <Notation {layout} nodes={study.nodes} {tree} first={study.mainLine[0]} bind:current={study.current} />
      {#if study.result !== '*'}<p><strong>{score(study.result)}</strong></p>{/if}
    </div>
    <div class="tools row nowrap">
      <MoveTools {study} />
      <span class="grow"></span>
      {#if review.unfinished && review.phase === 'stopped'}
        <button class="button small primary" onclick={startReview}>
          <Icon art={chart} />{review.judged > 0 ? t('study-review-on') : t('study-start-review')}
        </button>
      {/if}
      <IconButton art={menu} label={t('study-more')} onclick={() => (menuOpen = true)} />
    </div>
  </Stage>
</div>

{#if menuOpen}<StudyMenu {study} onclose={() => (menuOpen = false)} />{/if}

<style>
  .player {
    height: 2.75rem;
    padding-inline: var(--space-1);
  }
  .player > :global(.button) {
    flex: none;
  }
  .scroller {
    min-height: 4rem;
    padding: var(--space-2) var(--space-3);
  }
  p {
    margin: var(--space-1);
  }
  .tools {
    flex: none;
    gap: 0;
    border-top: 1px solid var(--line);
  }
</style>

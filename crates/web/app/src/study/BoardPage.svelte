<!-- @component The page of a tree of moves: an analysis, a chapter of a study, an exercise or a puzzle. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { opposite, type Side } from '../board/types';
  import { ratioOf } from '../game/description';
  import type { Steps } from '../game/replay.svelte';
  import ReplayButtons from '../game/ReplayButtons.svelte';
  import { playMoveSound } from '../game/sounds.svelte';
  import Stage from '../game/Stage.svelte';
  import { score } from '../game/words';
  import { t } from '../words';
  import { wordsOf } from './comment';
  import Notation from './Notation.svelte';
  import type { Study } from './study.svelte';

  interface Props {
    study: Study;
    title: string;
    orientation: Side;
    /** The panel's height on a phone, and that of all else that must be in sight with the board. */
    heights: { side: string; around: string };
    /** Whether an evaluation bar stands beside the board. */
    hasBar?: boolean;
    instructs?: boolean;
    board: Snippet;
    far: Snippet;
    near: Snippet;
    strip?: Snippet;
    aside?: Snippet;
    actions: Snippet;
    /** Above the moves, before them in their list, and below them. */
    panels?: Snippet;
    preface?: Snippet;
    tools?: Snippet;
  }
  let { study, title, orientation = $bindable(), heights, hasBar, panels, preface, tools, ...parts }: Props = $props();

  const { tree, current } = $derived(study);
  const { layout } = $derived(study.source);
  const opening = $derived(wordsOf(study.keeper.tree.comment));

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

<div style:--side-height={heights.side} style:--around-board={heights.around}>
  <Stage ratio={ratioOf(layout) * (hasBar ? 1.03 : 1)} {...parts}>
    {#snippet footer()}<ReplayButtons {steps} onflip={() => (orientation = opposite(orientation))} />{/snippet}
    {@render panels?.()}
    <div class="scroller" role="group" aria-label={t('study-moves')}>
      {@render preface?.()}
      {#if opening}<p class="small">{opening}</p>{/if}
      <Notation {layout} nodes={study.nodes} {tree} first={study.mainLine[0]} bind:current={study.current} />
      {#if study.result !== '*'}<p><strong>{score(study.result)}</strong></p>{/if}
    </div>
    {#if tools}<div class="tools row">{@render tools()}</div>{/if}
  </Stage>
</div>

<style>
  .scroller {
    min-height: 4rem;
    padding: var(--space-2) var(--space-3);
  }
  .scroller > :global(p) {
    margin: var(--space-1);
    overflow-wrap: anywhere;
  }
  .tools {
    flex: none;
    gap: 0;
    border-top: 1px solid var(--line);
  }
</style>

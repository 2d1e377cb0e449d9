<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte';
  import { ratioOf } from '../../game/description';
  import { wordsOf } from '../../study/comment';
  import type { Study } from '../../study/study.svelte';
  import { glyphs } from '../../study/tree';
  import TreeBoard from '../../study/TreeBoard.svelte';
  import { numbered } from '../../study/words';
  import type { Showing } from './presentation.svelte';
  import type { SharedChapter } from './shared.svelte';

  interface Props {
    study: Study;
    chapter: SharedChapter;
    title: string;
    showing: Showing | null;
    children: Snippet;
  }
  let { study, chapter, title, showing, children }: Props = $props();

  const { layout } = $derived(study.source);
  $effect(() => chapter.follow(getAbortSignal()));
  $effect(() => void (showing && study.show(showing.moves.map((move) => ({ move })))));
</script>

<div class="wall" style:--ratio={ratioOf(layout)}>
  <div class="board"><TreeBoard {study} orientation={showing?.orientation} /></div>
  <div class="words stack">
    <h1>{title}</h1>
    {#if study.shown}<strong>{numbered(study.shown, study.played[0], layout)}{glyphs(study.shown.nags)}</strong>{/if}
    <p class="note grow">{wordsOf(study.comment)}</p>
    {@render children()}
  </div>
</div>

<style>
  .wall {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3vh;
    padding: 2vh;
  }
  .board {
    width: min(100%, 95vh * var(--ratio));
  }
  .words {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
  strong,
  .note {
    font-size: clamp(1.25rem, 4vh, 2.5rem);
    line-height: 1.25;
  }
</style>

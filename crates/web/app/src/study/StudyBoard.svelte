<!-- @component The analysis board, for a position, a game of the hall or one from a file. It is kept on this device. -->
<script lang="ts">
  import chart from 'art:icon/chart-spline';
  import menu from 'art:icon/menu';
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Side } from '../board/types';
  import { stored } from '../lib/storage.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../words';
  import Marked from '../words/Marked.svelte';
  import Analysis from './Analysis.svelte';
  import BetterMoves from './review/BetterMoves.svelte';
  import { Review } from './review/review.svelte';
  import ReviewPanel from './review/ReviewPanel.svelte';
  import { keyOf } from './saved';
  import { Shelved } from './shelved.svelte';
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

  const engineOn = stored('analysis.engine', true);
  const shelved = new Shelved(untrack(() => source));
  const study = new Study(
    untrack(() => source),
    shelved,
  );
  const review = new Review(study);

  /** Where the board stood when its page was left, for a reload. */
  const left = stored<{ key: string; moves: { move: string }[] } | null>('analysis.place', null);
  const notePlace = (): void =>
    void (left.value = { key: keyOf(source), moves: study.played.map(({ move }) => ({ move })) });

  onMount(() => {
    if (left.value?.key === keyOf(source)) {
      study.show(left.value.moves);
      left.value = null;
    }
    if (reviewing) review.start();
    return () => review.stop();
  });

  let menuOpen = $state(false);
  let practising = $state<Side>();

  function startReview(): void {
    review.start();
    scrollTo({ top: 0, behavior: 'smooth' });
  }

  function practise(side: Side | undefined): void {
    practising = side;
    scrollTo({ top: 0 });
  }
</script>

<svelte:window onpagehide={notePlace} />

{#if practising}
  <BetterMoves {study} side={practising} onclose={() => practise(undefined)} />
{:else}
  <Analysis
    {study}
    {title}
    bind:orientation
    {engineOn}
    paused={review.phase === 'judging'}
    reviewed={review.judged > 0}
    links={children}
  >
    {#snippet notices()}
      {#if shelved.unkept}
        <p class="notice warning small">
          <Marked code="study-no-room">
            {#snippet link(text: string)}<a href="/analysis/saved">{text}</a>{/snippet}
          </Marked>
        </p>
      {/if}
    {/snippet}
    {#snippet findings()}<ReviewPanel {study} {review} onpractise={practise} />{/snippet}
    {#snippet buttons()}
      {#if review.unfinished && review.phase === 'stopped'}
        <button class="button small primary" onclick={startReview}>
          <Icon art={chart} />{review.judged > 0 ? t('study-review-on') : t('study-start-review')}
        </button>
      {/if}
      <IconButton art={menu} label={t('study-more')} onclick={() => (menuOpen = true)} />
    {/snippet}
  </Analysis>
{/if}

{#if menuOpen}<StudyMenu {study} {shelved} onclose={() => (menuOpen = false)} />{/if}

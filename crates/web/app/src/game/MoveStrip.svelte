<!-- @component A line of moves in one row, for a screen on which their list is out of sight. Screen readers have that list. -->
<script lang="ts">
  import { moveText } from '../board/notation';
  import type { Layout } from '../board/types';
  import { isAlwaysNumbered, numberOf, type Played } from './numbering';

  interface Props {
    moves: readonly Played[];
    layout: Layout;
    /** How many of them are on the board. */
    ply: number;
    onpick: (ply: number) => void;
  }
  let { moves, layout, ply, onpick }: Props = $props();

  /** A frame later, so that measuring does not hold up the move itself. */
  function centre(move: HTMLElement): () => void {
    const frame = requestAnimationFrame(() => {
      const strip = move.parentElement;
      strip?.scrollTo({ left: move.offsetLeft - (strip.clientWidth - move.offsetWidth) / 2 });
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<div aria-hidden="true" tabindex="-1" translate="no" data-strip data-repeats>
  {#each moves as move, index (index)}
    {const current = $derived(index === ply - 1)}
    <button tabindex="-1" class={{ current }} onclick={() => onpick(index + 1)} {@attach current && centre}>
      {#if index === 0 || isAlwaysNumbered(move)}<span class="muted">{numberOf(move, moves[0])}</span>{/if}
      {moveText(move, layout, moves[index - 1])}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    height: 2rem;
    margin-bottom: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow: auto hidden;
    scrollbar-width: none;
  }
  button {
    flex: none;
    padding: 0 0.4rem;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 0.9rem;
    font-weight: 600;
    white-space: nowrap;
  }
  span {
    font-weight: 400;
  }
  .current {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
</style>

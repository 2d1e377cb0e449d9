<script lang="ts">
  import { SIDES } from '../board/types';
  import { keepInView } from '../ui/scroll';
  import { moveRows } from './numbering';
  import type { Replay } from './replay.svelte';
  import type { Ply } from './types';

  let { moves, replay }: { moves: readonly Ply[]; replay: Replay } = $props();
</script>

{#if moves.length === 0}
  <p class="none muted small">No moves yet.</p>
{:else}
  <ol class="scroller plain-list" aria-label="Moves">
    {#each moveRows(moves) as row (row.number)}
      <li>
        <span class="number muted small numeric">{row.number}</span>
        {#each SIDES as side (side)}
          <span>
            {#each row[side] as index (index)}
              {const current = $derived(index + 1 === replay.ply)}
              <button
                aria-current={current}
                tabindex={index + 1 === Math.max(1, replay.ply) ? 0 : -1}
                onclick={() => (replay.ply = index + 1)}
                {@attach current && keepInView}
              >
                {moves[index]?.san}
              </button>
            {/each}
          </span>
        {/each}
      </li>
    {/each}
  </ol>
{/if}

<style>
  .none {
    flex: 1;
    padding: var(--space-4);
  }
  li {
    display: grid;
    grid-template-columns: 2.75rem 1fr 1fr;
    align-items: baseline;
    padding-right: var(--space-2);
  }
  li:nth-child(even) {
    background: var(--page);
  }
  .number {
    text-align: center;
  }
  button {
    width: 100%;
    padding: 0.3rem var(--space-2);
    border: 0;
    border-radius: 0.35rem;
    background: none;
    font-weight: 550;
    text-align: left;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 750;
  }
</style>

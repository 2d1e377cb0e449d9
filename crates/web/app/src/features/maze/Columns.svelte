<!-- @component A board with its controls: side by side on a wide screen, and one above the other on a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { rows, board, children }: { rows: readonly string[]; board: Snippet; children: Snippet } = $props();
</script>

<div class="columns" style:--shape={(rows[0]?.length ?? 1) / rows.length}>
  <div class="board">{@render board()}</div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .columns {
    display: grid;
    gap: var(--space-3);
  }
  .board {
    width: min(100%, max(16rem, 62dvh * var(--shape)));
    margin-inline: auto;
  }
  @media (min-width: 46rem) {
    .columns {
      grid-template-columns: minmax(0, max(18rem, (100dvh - 13.5rem) * var(--shape))) minmax(20rem, 1fr);
      gap: var(--space-5);
      align-items: start;
    }
    .board {
      position: sticky;
      top: calc(var(--header-height) + var(--space-3));
      width: 100%;
    }
  }
</style>

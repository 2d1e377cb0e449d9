<!-- @component A square's picture outside a board. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  let { symbol, size }: { symbol: string; size: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" style:width={size} style:height={size} aria-hidden="true"><Tile {symbol} /></svg>

<style>
  svg {
    flex: none;
    border-radius: 4px;
    background: var(--square-light);
  }
</style>

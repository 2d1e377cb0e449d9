<!-- @component Draws a piece of art inside an `<svg>`, in a square of `size` whose centre is at `x`, `y`. -->
<script lang="ts">
  import type { Art } from './art';

  let { art, x = 0, y = 0, size }: { art: Art | undefined; x?: number; y?: number; size: number } = $props();
</script>

{#if art}
  <svg viewBox={art.box} x={x - size / 2} y={y - size / 2} width={size} height={size} overflow="visible">
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- art comes from the build, never from a user -->
    {@html art.body}
  </svg>
{/if}

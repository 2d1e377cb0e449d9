<!-- @component The stars that are to be collected, on a board. -->
<script lang="ts">
  import star from 'art:emoji/star';
  import type { Geometry } from '../../board/geometry';
  import type { Square } from '../../board/types';
  import Picture from '../../ui/Picture.svelte';

  let { geometry, stars }: { geometry: Geometry; stars: readonly Square[] } = $props();
</script>

{#each stars as square (square)}
  <g transform={geometry.at(square)} data-star={square}><Picture art={star} size={76} /></g>
{/each}

<style>
  g {
    filter: drop-shadow(0 0 2px #5b3f1e);
  }
</style>

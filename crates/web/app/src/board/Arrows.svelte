<!-- @component Arrows between squares. One that ends where it starts is a ring. -->
<script lang="ts">
  import type { Geometry } from './geometry';
  import type { Arrow } from './types';

  let { geometry, arrows }: { geometry: Geometry; arrows: readonly Arrow[] } = $props();
</script>

{#each arrows as { from, to }, index (index)}
  {const [start, end] = $derived([geometry.centre(from), geometry.centre(to)])}
  {const length = $derived(Math.hypot(end.x - start.x, end.y - start.y))}
  {const degrees = $derived((Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI)}
  <g transform="{geometry.at(from)} rotate({degrees})" opacity="0.65" data-arrow="{from}{to}">
    {#if length > 0}
      <path d="M22-8H{length - 42}V-26L{length - 4} 0 {length - 42} 26V8H22Z" fill="#15781b" />
    {:else}
      <circle r="45" fill="none" stroke="#15781b" stroke-width="7" />
    {/if}
  </g>
{/each}

<!-- @component One kind of mark on some squares. -->
<script lang="ts">
  import type { Geometry } from './geometry';
  import type { Square } from './types';

  interface Props {
    geometry: Geometry;
    squares: readonly Square[];
    mark: 'last' | 'selected' | 'premove' | 'unsent' | 'check' | 'fault' | 'hover' | 'dot' | 'ring' | 'target';
  }
  let { geometry, squares, mark }: Props = $props();
</script>

{#each squares as square, index (index)}
  <g transform={geometry.at(square)} class={mark} data-mark={mark} data-on={square}>
    {#if mark === 'dot'}
      <circle r="14" />
    {:else if mark === 'ring' || mark === 'check'}
      <circle r="46" />
    {:else if mark === 'target' || mark === 'unsent'}
      <rect x="-45" y="-45" width="90" height="90" rx="14" />
    {:else}
      <rect x="-50" y="-50" width="100" height="100" />
    {/if}
  </g>
{/each}

<style>
  .last {
    fill: rgb(190 205 20 / 48%);
  }
  .selected {
    fill: rgb(20 95 40 / 50%);
  }
  .hover {
    fill: rgb(20 95 40 / 28%);
  }
  .premove {
    fill: rgb(40 80 170 / 45%);
  }
  .unsent {
    fill: #f5b83d;
    stroke: #7d4200;
    stroke-width: 5;
    stroke-dasharray: 12 9;
  }
  .fault {
    fill: rgb(220 30 20 / 55%);
  }
  .check {
    fill: #f01e0a;
    stroke: #f01e0a;
    stroke-width: 8;
    filter: blur(6px);
  }
  .dot {
    fill: var(--destination);
  }
  .ring {
    fill: none;
    stroke: var(--destination);
    stroke-width: 8;
  }
  /* A blue tint would turn a brown square grey, like a wall. */
  .target {
    fill: rgb(255 255 255 / 30%);
    stroke: #1f57b8;
    stroke-width: 5;
  }
</style>

<script lang="ts">
  import { CELL, type Geometry } from './geometry';

  let { geometry }: { geometry: Geometry } = $props();
  const { rows, height } = $derived(geometry);
</script>

<g fill="#38250f" font-size="18" font-weight="700" opacity="0.75">
  {#each rows as [square = ''], row (square)}
    <text x="4" y={row * CELL + 18}>{square.slice(1)}</text>
  {/each}
  {#each rows.at(-1) ?? [] as square, column (square)}
    <text x={(column + 1) * CELL - 4} y={height - 5} text-anchor="end">{square.charAt(0)}</text>
  {/each}
</g>

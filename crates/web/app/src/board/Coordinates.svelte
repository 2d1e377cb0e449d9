<script lang="ts">
  import { CELL, squareParts, type Geometry } from './geometry';
  import { shogiRank, shownNotation, xiangqiFile } from './notation';
  import { STRIP } from './rim';
  import type { Notation } from './types';

  interface Props {
    geometry: Geometry;
    notation?: Notation;
    /** Keeps them legible on tiles and discs that fill their squares. */
    haloed?: boolean;
    /** For a small board on paper. */
    large?: boolean;
  }
  let { geometry, notation, haloed = false, large = false }: Props = $props();

  const { rows, width, height, files, ranks, orientation } = $derived(geometry);
  const shown = $derived(shownNotation(notation));
  const size = $derived(large ? 36 : haloed ? 24 : 18);
  /** From the far edge of a strip. */
  const BASELINE = 26;
</script>

{#snippet strip(x: number, y: number, across: number, down: number)}
  <rect {x} {y} width={across} height={down} fill="var(--board-plain)" shape-rendering="crispEdges" />
{/snippet}

<g fill="#38250f" font-size="24" font-weight="700">
  {#if shown === 'xiangqi'}
    {@render strip(0, -STRIP, width, STRIP + 1)}
    {@render strip(0, height - 1, width, STRIP + 1)}
    <!-- Each side counts the files from its own right, and nobody counts the ranks. -->
    {#each { length: files }, column}
      <g transform="translate({(column + 0.5) * CELL})" text-anchor="middle">
        <text y={BASELINE - STRIP}>{xiangqiFile(column + 1, orientation === 'black')}</text>
        <text y={height + BASELINE}>{xiangqiFile(files - column, orientation === 'white')}</text>
      </g>
    {/each}
  {:else if shown === 'shogi'}
    {@render strip(0, -STRIP, width + STRIP, STRIP - 1)}
    {@render strip(width + 1, -STRIP, STRIP - 1, height + STRIP)}
    <g text-anchor="middle">
      {#each rows[0] ?? [] as square, column (square)}
        <text x={(column + 0.5) * CELL} y={BASELINE - STRIP - 1}>{files - squareParts(square).file}</text>
      {/each}
      {#each rows as [square = ''], row (square)}
        <text x={width + STRIP / 2} y={(row + 0.5) * CELL + 8}>{shogiRank(ranks - squareParts(square).rank)}</text>
      {/each}
    </g>
  {:else}
    <g
      font-size={size}
      opacity={haloed ? 1 : 0.75}
      stroke={haloed ? 'var(--board-plain)' : undefined}
      stroke-width="6"
      stroke-linejoin="round"
      paint-order="stroke"
    >
      {#each rows as [square = ''], row (square)}
        <text x="4" y={row * CELL + 0.9 * size + 1}>{square.slice(1)}</text>
      {/each}
      {#each rows.at(-1) ?? [] as square, column (square)}
        <text x={(column + 1) * CELL - 4} y={height - 5} text-anchor="end">{square.charAt(0)}</text>
      {/each}
    </g>
  {/if}
</g>

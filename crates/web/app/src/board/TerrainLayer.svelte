<!-- @component Rivers, palaces, lakes, traps and dens. Each has a pattern or a sign as well as a colour. -->
<script lang="ts">
  import den from 'art:figure/paw-print';
  import throne from 'art:figure/stone-throne';
  import trap from 'art:figure/wolf-trap';
  import { range } from '../lib/lists';
  import Picture from '../ui/Picture.svelte';
  import { CELL, type Geometry } from './geometry';
  import type { Terrain } from './types';

  let { geometry, terrain, lines }: { geometry: Geometry; terrain: readonly Terrain[]; lines: boolean } = $props();

  const WATER = '#8fc3dc';
  const WAVE = 'q8-9 16 0t16 0 16 0';
  const ORDER = ['river', 'palace', 'lake', 'trap', 'den', 'throne', 'finish'];
  const SIGNS = {
    trap: { art: trap, ground: '#dba27a', ink: '#7d3519' },
    den: { art: den, ground: '#6f9a55', ink: '#1f3a14' },
    throne: { art: throne, ground: '#f2c94c', ink: '#7a5a00' },
  };
  const layers = $derived(
    terrain.filter(({ squares }) => squares.length > 0).sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)),
  );
</script>

{#each layers as { kind, side, squares }, index (index)}
  {const box = $derived(geometry.box(...squares))}
  <g data-terrain={kind}>
    {#if kind === 'river'}
      <!-- Its squares are the bank on its own side, and the water lies just beyond them. -->
      {const middle = $derived(side === geometry.orientation ? box.y : box.y + box.height)}
      {const inset = $derived(lines ? CELL / 2 + 1 : 0)}
      {const half = $derived(lines ? CELL / 2 - 1 : 11)}
      <rect x={box.x + inset} y={middle - half} width={box.width - 2 * inset} height={2 * half} fill={WATER} />
      {#each range(box.width / CELL - 1) as step (step)}
        <path class="wave" d="M{box.x + (step + 1) * CELL - 24} {middle}{WAVE}" />
      {/each}
    {:else if kind === 'finish'}
      {const edge = $derived(side === geometry.orientation ? box.y + box.height - 16 : box.y)}
      <rect x={box.x} y={edge} width={box.width} height="16" fill="#fff" />
      <path d="M{box.x} {edge + 4}h{box.width}m0 8H{box.x}" stroke="#222" stroke-width="8" stroke-dasharray="10" />
    {:else if kind === 'palace'}
      {const inset = $derived(lines ? CELL / 2 : 0)}
      {const x = $derived(box.x + inset)}
      {const y = $derived(box.y + inset)}
      {const width = $derived(box.width - 2 * inset)}
      {const height = $derived(box.height - 2 * inset)}
      <rect {x} {y} {width} {height} fill="#c2452d" fill-opacity="0.13" class={{ wall: !lines }} />
      <path class="wall" d="M{x} {y}l{width} {height}M{x + width} {y}l{-width} {height}" />
    {:else}
      {#each squares as square (square)}
        <g transform={geometry.at(square)}>
          {#if kind === 'lake'}
            <rect x="-50" y="-50" width="100" height="100" fill={WATER} stroke="#6fa9c6" stroke-width="2" />
            <path class="wave" d="M-32-14{WAVE}M-16 20{WAVE}" />
          {:else}
            {const { art, ground, ink } = $derived(SIGNS[kind])}
            <rect x="-46" y="-46" width="92" height="92" rx="12" fill={ground} />
            <g color={ink} opacity="0.8"><Picture {art} size={68} /></g>
          {/if}
        </g>
      {/each}
    {/if}
  </g>
{/each}

<style>
  .wave {
    fill: none;
    stroke: #eef8fc;
    stroke-width: 3.5;
    stroke-linecap: round;
  }
  .wall {
    stroke: var(--board-ink);
    stroke-width: 2;
    stroke-opacity: 0.7;
  }
</style>

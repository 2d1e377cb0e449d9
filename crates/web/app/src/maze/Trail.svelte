<!-- @component The way that the pieces came: a line for each turn, dashed if it was no ordinary move, and its number. -->
<script lang="ts">
  import type { Geometry } from '../board/geometry';
  import type { Turn } from './types';

  let { geometry, turns }: { geometry: Geometry; turns: readonly Turn[] } = $props();

  const legs = $derived(
    turns.flatMap(({ from, to, kind }) => {
      if (!from || !to || from === to) return [];
      const start = geometry.centre(from);
      const end = geometry.centre(to);
      return [{ path: `M${start.x} ${start.y}L${end.x} ${end.y}`, special: kind !== 'move' }];
    }),
  );
  /** A square that was landed on twice shows the later turn. */
  const numbers = $derived(Object.fromEntries(turns.flatMap(({ to }, index) => (to ? [[to, index + 1]] : []))));
</script>

<g fill="none" stroke-linecap="round">
  {#each legs as { path, special }, index (index)}
    <path d={path} stroke="#fff" stroke-width="11" opacity="0.6" />
    <path d={path} stroke="#4a2a8c" stroke-width="6" stroke-dasharray={special ? '4 13' : undefined} />
  {/each}
</g>
{#each Object.entries(numbers) as [square, number] (square)}
  <g transform={geometry.at(square)}>
    <circle r="17" fill="#4a2a8c" stroke="#fff" stroke-width="2.5" />
    <text y="7" text-anchor="middle" font-size="21" font-weight="700" fill="#fff">{number}</text>
  </g>
{/each}

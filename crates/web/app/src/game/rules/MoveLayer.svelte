<!-- @component A piece's moves as signs around the origin of an `<svg>`. -->
<script lang="ts">
  import { CELL } from '../../board/geometry';
  import { spotsOf, type MoveMark } from './marks';
  import MoveSign from './MoveSign.svelte';

  let { marks, radius }: { marks: readonly MoveMark[]; radius: number } = $props();
</script>

{#each marks as mark, index (index)}
  {const spots = $derived(spotsOf(mark, radius))}
  {const end = $derived(spots.at(-1))}
  {const colour = $derived(mark.moves ? '#1f6b52' : '#b3261e')}
  {#if end && mark.travel !== 'leap'}
    <!-- A line shows a way that can be blocked, and a dashed one a way over something. -->
    {const straight = $derived(mark.travel === 'walk' ? Math.abs(Math.abs(end.right) - Math.abs(end.forward)) : 0)}
    {const wide = $derived(Math.abs(end.right) > Math.abs(end.forward))}
    {const bend = $derived(wide ? [Math.sign(end.right) * straight, 0] : [0, -Math.sign(end.forward) * straight])}
    <path
      d="M0 0L{bend.map((part) => part * CELL).join(' ')}L{end.right * CELL} {-end.forward * CELL}"
      fill="none"
      stroke={colour}
      stroke-width="8"
      stroke-dasharray={['hop', 'short-hop', 'lake-jump'].includes(mark.travel) ? '12 14' : undefined}
      opacity="0.4"
    />
  {/if}
  {#if mark.travel === 'short-hop'}
    <!-- The piece that it goes over. -->
    <circle cx={mark.right * CELL} cy={-mark.forward * CELL} r="16" fill="#6b6b6b" />
  {/if}
  {#each spots as { right, forward, onward }, step (step)}
    <g transform="translate({right * CELL} {-forward * CELL})">
      <MoveSign moves={mark.moves} captures={mark.captures} faint={mark.conditional} />
      {#if onward}
        {const degrees = $derived((Math.atan2(-forward, right) * 180) / Math.PI)}
        <path d="M32-17 50 0 32 17Z" transform="rotate({degrees})" fill={colour} />
      {/if}
    </g>
  {/each}
{/each}

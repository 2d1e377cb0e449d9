<!-- @component A round counter, light for White and dark for Black. Its children draw in `currentColor`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../types';

  const COLOURS = {
    white: { face: '#fffaee', edge: '#6d4a22', ink: '#b3261e' },
    black: { face: '#2d3138', edge: '#101216', ink: '#f4ecd8' },
  };

  let { side, children }: { side: Side; children: Snippet } = $props();
  const { face, edge, ink } = $derived(COLOURS[side]);
</script>

<circle r="45" cy="3" opacity="0.25" />
<circle r="44" fill={face} stroke={edge} stroke-width="2.5" />
<circle r="38.5" fill="none" stroke={ink} stroke-width="1.5" opacity="0.7" />
<g color={ink}>{@render children()}</g>

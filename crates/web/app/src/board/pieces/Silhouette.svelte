<!-- @component A figure in the manner of a chess piece: white or black, with an outline. -->
<script lang="ts">
  import type { Art } from '../../ui/art';
  import Picture from '../../ui/Picture.svelte';
  import type { Side } from '../types';

  let { art, side }: { art: Art | undefined; side: Side } = $props();
</script>

<g color="#000" stroke="#000" stroke-width={side === 'white' ? 44 : 10} stroke-linejoin="round">
  <Picture {art} size={74} />
</g>
{#if side === 'white'}<g color="#fff"><Picture {art} size={74} /></g>{/if}

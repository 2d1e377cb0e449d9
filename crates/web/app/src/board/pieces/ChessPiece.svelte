<script lang="ts">
  import { settings } from '../../lib/settings';
  import Picture from '../../ui/Picture.svelte';
  import { picturesOf } from './chess-sets.svelte';
  import type { FamilyProps } from './families.svelte';

  const LETTERS: Record<string, string> = { knight: 'n', archbishop: 'b', chancellor: 'r' };

  let { name, side }: FamilyProps = $props();
  const pictures = $derived(picturesOf(settings.chessSet.value));
  const colour = $derived(side.charAt(0));
  const art = $derived(pictures[colour + (LETTERS[name] ?? name.charAt(0))]);
</script>

{#if name === 'archbishop' || name === 'chancellor'}
  <!-- A compound is drawn as its two parts. -->
  <Picture {art} x={17} y={-3} size={88} />
  <Picture art={pictures[`${colour}n`]} x={-13} y={9} size={82} />
{:else}
  <Picture {art} size={100} />
{/if}

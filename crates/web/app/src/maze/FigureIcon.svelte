<!-- @component A piece of Mazechess outside a board. -->
<script lang="ts">
  import type { PieceName } from './types';
  import Figure from './Figure.svelte';
  import { asPiece } from './standing';

  let { name, size }: { name: PieceName; size: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" style:width={size} style:height={size} style:flex="none" aria-hidden="true">
  <Figure piece={asPiece(name)} />
</svg>

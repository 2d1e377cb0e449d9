<!-- @component Art in a line of text. It is decoration unless it has a `label`. -->
<script lang="ts">
  import type { Art } from './art';
  import Picture from './Picture.svelte';

  let { art, size = '1.2em', label }: { art: Art | undefined; size?: string; label?: string } = $props();
</script>

<svg viewBox="-1 -1 2 2" style:width={size} style:height={size} role="img" aria-label={label} aria-hidden={!label}>
  <Picture {art} size={2} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.22em;
  }
</style>

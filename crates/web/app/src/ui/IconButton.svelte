<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Art } from './art';
  import Icon from './Icon.svelte';

  let { art, label, class: extra, ...rest }: { art: Art; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class={['button quiet square', extra]} aria-label={label} title={label} {...rest}>
  <Icon {art} size="1.25rem" />
</button>

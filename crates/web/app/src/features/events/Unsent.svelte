<!-- @component What was entered on this device and is not saved. -->
<script lang="ts">
  import { plural } from '../../lib/format';
  import type { Outbox } from './outbox.svelte';

  let { outbox }: { outbox: Outbox } = $props();
</script>

{#if outbox.stuck && outbox.waiting.length}
  <p class="notice warning" role="status">
    <strong>{plural(outbox.waiting.length, 'entry', 'entries')} waiting to send.</strong> Carry on: they are kept on this
    device, and go out when the wifi is back.
  </p>
{/if}
{#each outbox.refused as { key, label, refusal } (key)}
  <div class="notice danger row spread" role="alert">
    <span class="grow"><strong>Not saved: {label}.</strong> {refusal}</span>
    <button class="button small" onclick={() => outbox.dismiss(key)}>Dismiss</button>
  </div>
{/each}

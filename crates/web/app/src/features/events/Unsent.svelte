<!-- @component What was entered on this device and is not saved. -->
<script lang="ts">
  import { plural } from '../../lib/format';
  import type { Outbox } from './outbox.svelte';

  let { outbox }: { outbox: Outbox } = $props();
</script>

{#if outbox.stuck && outbox.waiting.length}
  <p class="waiting notice warning small no-print" role="status">
    <strong>{plural(outbox.waiting.length, 'entry', 'entries')} waiting to send.</strong> Carry on: this device keeps what
    you enter, and sends it when the wifi is back.
  </p>
{/if}
{#each outbox.refused as { key, label, refusal } (key)}
  <div class="notice danger row spread" role="alert">
    <span class="grow"><strong>Not saved: {label}.</strong> {refusal}</span>
    <button class="button small" onclick={() => outbox.dismiss(key)}>Dismiss</button>
  </div>
{/each}

<style>
  /* Out of the flow: if the page shifted, the next tap would give another board a result. */
  .waiting {
    position: fixed;
    inset: auto 0 0;
    z-index: 3;
    border-top: 1px solid var(--warning);
    border-radius: 0;
    text-align: center;
    pointer-events: none;
  }
</style>

<!-- @component The server's advice on opening the hall to other devices, if it has any. -->
<script lang="ts">
  let { text }: { text: string | null } = $props();
</script>

{#if text}
  <p class="notice warning small no-print">
    {#each text.split('`') as part, index (index)}{#if index % 2 === 1}<code>{part}</code>{:else}{part}{/if}{/each}
  </p>
{/if}

<style>
  code {
    background: var(--surface);
    white-space: nowrap;
  }
</style>

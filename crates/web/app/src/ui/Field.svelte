<!-- @component A label around one input, select or textarea, with a hint or an error below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, error, children }: { label: string; hint?: string; error?: string; children: Snippet } = $props();
</script>

<div>
  <label>
    <span class="label">{label}</span>
    {@render children()}
  </label>
  {#if error}
    <p class="error small" role="alert">{error}</p>
  {:else if hint}
    <p class="muted small">{hint}</p>
  {/if}
</div>

<style>
  div,
  label {
    display: grid;
    align-content: start;
    gap: 0.375rem;
    min-width: 0;
  }
  :global(.row) > div {
    flex: 1 1 6rem;
    align-self: flex-start;
  }
  .error {
    color: var(--danger);
  }
</style>

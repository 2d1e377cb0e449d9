<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<label class="row spread nowrap">
  <span>
    {label}
    {#if hint}<span class="hint muted small">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    gap: var(--space-4);
    min-height: 2rem;
    cursor: pointer;
  }
  .hint {
    display: block;
  }
  input {
    flex: none;
    width: 2.75rem;
    height: 1.6rem;
    margin: 0;
    border-radius: 1rem;
    background: radial-gradient(circle, var(--surface) 0.58rem, transparent 0.62rem) left / 1.6rem no-repeat
      var(--line-strong);
    cursor: inherit;
    appearance: none;
    transition: background 0.12s;
  }
  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
</style>

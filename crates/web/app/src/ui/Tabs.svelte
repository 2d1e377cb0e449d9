<!-- @component A row of tabs above one panel, in which the caller renders the current tab. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly { value: Value; label: string; count?: number }[];
    value: Value;
    children: Snippet;
  }
  let { label, tabs, value = $bindable(), children }: Props = $props();
  const id = $props.id();

  function step(event: KeyboardEvent, from: number): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = by && tabs.at((from + by) % tabs.length);
    if (!next) return;
    event.preventDefault();
    value = next.value;
    document.getElementById(`${id}-${value}`)?.focus();
  }
</script>

<div class="tabs">
  <div class="no-print" role="tablist" aria-label={label}>
    {#each tabs as tab, index (tab.value)}
      <button
        type="button"
        role="tab"
        id="{id}-{tab.value}"
        aria-selected={tab.value === value}
        aria-controls={id}
        tabindex={tab.value === value ? 0 : -1}
        onclick={() => (value = tab.value)}
        onkeydown={(event) => step(event, index)}
      >
        {tab.label}
        {#if tab.count}<span class="badge warning">{tab.count}</span>{/if}
      </button>
    {/each}
  </div>
  <div {id} class="stack" role="tabpanel" aria-labelledby="{id}-{value}">{@render children()}</div>
</div>

<style>
  .tabs {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--tabs-gap, var(--space-4));
    min-width: 0;
    min-height: 0;
  }
  [role='tablist'] {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    box-shadow: inset 0 -1px var(--line);
  }
  [role='tabpanel'] {
    flex: 1;
    min-height: 0;
  }
  button {
    min-height: var(--touch);
    padding: 0 var(--space-3);
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -2px;
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
</style>

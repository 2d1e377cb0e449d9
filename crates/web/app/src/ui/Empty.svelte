<!-- @component Stands where content would be: why there is none, and (as children) what to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Art } from './art';
  import Icon from './Icon.svelte';

  let { art, title, text, children }: { art?: Art; title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="empty stack tight">
  {#if art}<span class="art"><Icon {art} size="2rem" /></span>{/if}
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 28rem;
    margin-inline: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
  .art {
    display: grid;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--sunken);
    color: var(--muted);
  }
  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>

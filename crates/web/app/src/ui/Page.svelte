<!-- @component A page's frame: the tab's title, a heading, and a column of content. -->
<script lang="ts">
  import back from 'art:icon/chevron-left';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    lead?: string;
    width?: 'narrow' | 'normal' | 'wide';
    /** The page one level up. */
    parent?: { href: string; label: string };
    actions?: Snippet;
    children: Snippet;
  }
  let { title, lead, width = 'normal', parent, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · chesshall</title></svelte:head>

<div class="page stack {width}">
  <header class="row spread">
    <div class="stack tight">
      {#if parent}<a class="parent small no-print" href={parent.href}><Icon art={back} />{parent.label}</a>{/if}
      <h1>{title}</h1>
      {#if lead}<p class="muted lead">{lead}</p>{/if}
    </div>
    {#if actions}<div class="row no-print">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  .page {
    gap: var(--space-5);
    max-width: 66rem;
    margin-inline: auto;
    padding: var(--space-5) var(--space-4) var(--space-6);
  }
  .narrow {
    max-width: 40rem;
  }
  .wide {
    max-width: 82rem;
  }
  header {
    align-items: flex-end;
    gap: var(--space-4);
  }
  .lead {
    max-width: 42rem;
  }
  .parent {
    align-self: flex-start;
    margin-left: -0.3em;
    font-weight: 600;
    text-decoration: none;
  }
  @media print {
    .page {
      max-width: none;
      padding: 0;
    }
  }
</style>

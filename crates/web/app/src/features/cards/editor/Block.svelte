<!-- @component One part of a card in the editor, with the way to take it away. -->
<script lang="ts">
  import cross from 'art:icon/x';
  import type { Snippet } from 'svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../words';

  let { title, onremove, children }: { title: string; onremove?: () => void; children: Snippet } = $props();
</script>

<div class="block stack tight" role="group" aria-label={title}>
  <div class="row spread nowrap">
    <strong>{title}</strong>
    {#if onremove}
      <IconButton class="small quiet" art={cross} label={t('card-editor-remove', { part: title })} onclick={onremove} />
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .block {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .block > :first-child {
    min-height: 2rem;
  }
</style>

<script lang="ts">
  import { t } from '../words';
  import Dialog from './Dialog.svelte';
  import { messages } from './messages.svelte';

  /** As a popover the toasts join the top layer, and so show above an open dialog. */
  function raise(layer: HTMLElement): (() => void) | undefined {
    if (messages.toasts.length === 0) return;
    layer.showPopover?.();
    return () => layer.hidePopover?.();
  }
</script>

{#if messages.question}
  {const { title, text, yes, danger, answer } = $derived(messages.question)}
  <Dialog {title} onclose={() => answer(false)}>
    {#if text}<p style:white-space="pre-line">{text}</p>{/if}
    <div class="row end">
      <button class="button" onclick={() => answer(false)}>{t('common-cancel')}</button>
      <button class={['button', danger ? 'danger' : 'primary']} onclick={() => answer(true)}>{yes}</button>
    </div>
  </Dialog>
{/if}

<div class="toasts no-print" popover="manual" role="status" {@attach raise}>
  {#each messages.toasts as toast (toast)}
    <p class={toast.tone}>{toast.text}</p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: auto 0 var(--space-4);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    width: auto;
    padding: 0 var(--space-4);
    border: 0;
    background: none;
    overflow: visible;
    pointer-events: none;
  }
  .toasts p {
    max-width: 30rem;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    font-weight: 500;
    overflow-wrap: anywhere;
    box-shadow: var(--shadow-large);
  }
  .toasts p.danger {
    background: var(--danger);
  }
</style>

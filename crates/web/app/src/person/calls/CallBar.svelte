<!-- @component A bar that offers the way to a page. -->
<script lang="ts">
  import close from 'art:icon/x';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';

  let { text, to, label, ondismiss }: { text: string; to: string; label: string; ondismiss: () => void } = $props();
</script>

<div class="call row no-print" role="alert">
  <strong>{text}</strong>
  <a class="button primary small" href={to}>{label}</a>
  <IconButton art={close} label={t('calls-not-now')} onclick={ondismiss} />
</div>

<style>
  /* Over the header, so that the board stays where it is. */
  .call {
    position: fixed;
    inset: 0 0 auto;
    z-index: 20;
    justify-content: center;
    min-height: var(--header-height);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border-bottom: 2px solid var(--accent);
    background: var(--accent-soft);
    font-size: 0.9rem;
    line-height: 1.2;
  }
  strong {
    flex: 1 1 8rem;
    max-width: max-content;
    overflow-wrap: anywhere;
  }
</style>

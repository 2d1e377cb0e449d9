<!-- @component Zen mode: its key, its way out, and the hiding of the page's header. Mount it while a player plays. -->
<script lang="ts">
  import { settings } from '../lib/settings';
  import { t } from '../words';
  import { isShortcut } from './shortcuts';

  const { zen } = settings;

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'z' && isShortcut(event)) zen.value = !zen.value;
  }
</script>

<svelte:window {onkeydown} />

{#if zen.value}
  <button class="button quiet small muted" data-zen onclick={() => (zen.value = false)}>{t('table-leave-zen')}</button>
{/if}

<style>
  button {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }
  /* It keeps its room, so that the board stays where it is. */
  :global(body:has([data-zen]) header:has(.brand)) {
    visibility: hidden;
  }
</style>

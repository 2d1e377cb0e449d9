<!-- @component What follows a game on the ladder. -->
<script lang="ts">
  import { router } from '../../../routing/router.svelte';
  import { toastError } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import { challenge } from './ladder';

  let { rung, won }: { rung: number; won: boolean } = $props();

  const task = new Task();
  const again = (): Promise<void> => challenge(rung).then((page) => router.go(page), toastError);
</script>

{#if won}
  <a class="button primary" href="/cards/ladder">{t('card-ladder-climb')}</a>
{:else}
  <button class="button primary" disabled={task.busy} onclick={() => task.run(again)}>{t('card-ladder-again')}</button>
  <a class="button" href="/cards/ladder">{t('cards-way-ladder')}</a>
{/if}

<style>
  .button {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>

<!-- @component What one member can do about another: challenge them, or block them. -->
<script lang="ts">
  import { challengeTo } from '../../api/account.svelte';
  import { block, fetchBlocked, unblock } from '../../person/blocks';
  import Load from '../../ui/Load.svelte';
  import { toastError } from '../../ui/messages.svelte';
  import { t } from '../../words';

  let { name }: { name: string } = $props();
</script>

<Load from={fetchBlocked}>
  {#snippet children(blocked, reload)}
    {#if blocked.includes(name)}
      <button class="button" onclick={() => unblock(name).then(reload, toastError)}>{t('members-unblock')}</button>
    {:else}
      <a class="button primary" href={challengeTo(name)}>{t('members-challenge')}</a>
      <button class="button quiet" onclick={() => block(name).then(reload, toastError)}>{t('members-block')}</button>
    {/if}
  {/snippet}
</Load>

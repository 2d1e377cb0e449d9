<script lang="ts">
  import { fetchBlocked, unblock } from '../../person/blocks';
  import Load from '../../ui/Load.svelte';
  import { toastError } from '../../ui/messages.svelte';
  import { t } from '../../words';
</script>

<Load from={fetchBlocked}>
  {#snippet children(names, reload)}
    {#if names.length > 0}
      <section class="panel stack" aria-label={t('members-blocked')}>
        <h2>{t('members-blocked')}</h2>
        {#each names as name (name)}
          <div class="row nowrap">
            <span class="grow truncate">{name}</span>
            <button class="button" onclick={() => unblock(name).then(reload, toastError)}>
              {t('members-unblock')}
            </button>
          </div>
        {/each}
      </section>
    {/if}
  {/snippet}
</Load>

<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import { router } from '../../routing/router.svelte';
  import Load from '../../ui/Load.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';

  async function create(name: string): Promise<void> {
    router.go(`/classes/${await call(api.POST('/api/classes', { body: { name, chat: true } }))}`);
  }
</script>

<Page title={t('menu-classes')} lead={t('classes-lead')} width="narrow">
  {#if account.member}
    <Load from={() => call(api.GET('/api/classes'))}>
      {#snippet children(classes)}
        {#each classes as { id, name, coach } (id)}
          <a class="panel" href="/classes/{id}">
            <strong>{name}</strong><br /><span class="muted small">{t('classes-coach', { name: coach })}</span>
          </a>
        {/each}
        {#if account.mayCoach}
          <div class="panel"><NameForm label={t('classes-new')} action={t('studies-create')} onname={create} /></div>
        {:else if classes.length === 0}
          <p class="notice info">{t('classes-none')}</p>
        {/if}
      {/snippet}
    </Load>
  {:else}
    <SignInFirst text={t('classes-sign-in')} />
  {/if}
</Page>

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { moment } from '../../lib/format';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import { router } from '../../routing/router.svelte';
  import Load from '../../ui/Load.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';

  async function create(title: string): Promise<void> {
    router.go(`/studies/${await call(api.POST('/api/studies', { body: { title } }))}`);
  }
</script>

<Page title={t('menu-studies')} lead={t('studies-lead')} width="narrow">
  {#if account.member}
    <div class="panel"><NameForm label={t('studies-new')} action={t('studies-create')} onname={create} /></div>
    <Load from={() => call(api.GET('/api/studies'))}>
      {#snippet children(studies)}
        <div class="stack tight">
          {#each studies as { id, title, owner, changed } (id)}
            <a class="panel" href="/studies/{id}">
              <strong>{title}</strong><br /><span class="muted small">{owner} · {moment(changed)}</span>
            </a>
          {/each}
        </div>
      {/snippet}
    </Load>
  {:else}
    <SignInFirst text={t('study-sign-in')} />
  {/if}
</Page>

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>

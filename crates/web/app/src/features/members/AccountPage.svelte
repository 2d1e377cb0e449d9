<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { signOut } from '../../person/session';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import { toast, toastError } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import BlockedList from './BlockedList.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import Letters from './Letters.svelte';
  import PasswordField from '../../ui/PasswordField.svelte';

  let body = $state({ old: '', new: '' });
  let deleting = $state(false);
  const task = new Task();

  function changePassword(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      await call(api.PUT('/api/account/password', { body }));
      body = { old: '', new: '' };
      toast(t('members-password-changed'));
    });
  }

  const leave = (): void => void signOut().then(() => router.go('/'), toastError);
</script>

<Page title={t('members-your-account')} width="narrow">
  {#snippet actions()}{#if account.member}<button class="button" onclick={leave}>
        {t('shell-sign-out')}
      </button>{/if}{/snippet}

  {#if account.member}
    <form class="panel stack" onsubmit={changePassword}>
      <h2>{t('members-password')}</h2>
      <input hidden readonly autocomplete="username" value={account.member.name} />
      <PasswordField label={t('members-present-password')} bind:value={body.old} />
      <PasswordField label={t('members-new-password')} bind:value={body.new} isNew />
      <Fault text={task.error} />
      <div><button class="button primary" disabled={task.busy}>{t('members-change-password')}</button></div>
    </form>

    <Letters />
    <BlockedList />

    <section class="panel stack">
      <h2>{t('members-your-data')}</h2>
      <p class="muted">{t('members-data-kept')}</p>
      <div class="row">
        <a class="button" href="/api/account/export" download>{t('members-download-all')}</a>
        <a class="button" href="/api/members/{encodeURIComponent(account.member.name)}/pgn" download>
          {t('members-download-games')}
        </a>
        <button class="button danger" onclick={() => (deleting = true)}>{t('members-delete')}</button>
      </div>
    </section>
  {:else}
    <SignInFirst text={t('members-signed-out')} />
  {/if}
</Page>

{#if deleting}<DeleteDialog onclose={() => (deleting = false)} />{/if}

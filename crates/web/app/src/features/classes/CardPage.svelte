<!-- @component Where a sign-in card's code leads. Its fragment holds the class, the name and the password. -->
<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Page from '../../ui/Page.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';

  const card = new URLSearchParams(router.hash);
  const body = { name: card.get('name') ?? '', password: card.get('password') ?? '' };
  // The password must not stay in the history of a shared device.
  history.replaceState(null, '', location.pathname);
  const task = new Task();

  async function enter(): Promise<void> {
    await call(api.POST('/api/session', { body }));
    await account.refresh();
    router.go(`/classes/${encodeURIComponent(card.get('class') ?? '')}`, { replace: true });
  }
</script>

<Page title={t('shell-sign-in')} width="narrow">
  {#if body.name}
    <button class="button primary" disabled={task.busy} onclick={() => task.run(enter)}>
      {t('classes-i-am', { name: body.name })}
    </button>
  {/if}
  <Fault text={task.error} />
  <a href="/sign-in#%2Fclasses">{t('classes-type-it')}</a>
</Page>

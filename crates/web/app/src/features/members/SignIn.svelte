<!-- @component Signs in or up, by its address, and then leads to the page that the fragment names. -->
<script lang="ts">
  import closed from 'art:icon/door-closed';
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { adoptGames } from '../../person/session';
  import { guestSeats } from '../../person/seats';
  import { router } from '../../routing/router.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import { toast } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import { Task } from '../../ui/task.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import PasswordField from '../../ui/PasswordField.svelte';

  const isNew = router.path.startsWith('/sign-up');
  const body = $state({ name: '', password: '' });
  const hasGames = guestSeats().length > 0;
  let bringsGames = $state(true);
  const task = new Task();

  /** Only a page of this hall, whatever a link may have put there. */
  function destination(): string {
    try {
      const url = new URL(decodeURIComponent(router.hash) || '/', location.origin);
      return url.origin === location.origin && !url.pathname.startsWith('/sign-') ? url.href : '/';
    } catch {
      return '/';
    }
  }

  /** A pupil has come for the homework. */
  async function firstPage(name: string): Promise<string> {
    const classes = await call(api.GET('/api/classes')).catch(() => []);
    const own = classes.find(({ coach }) => coach !== name);
    return own ? `/classes/${own.id}` : '/';
  }

  async function enter(): Promise<void> {
    const { name } = await call(isNew ? api.POST('/api/account', { body }) : api.POST('/api/session', { body }));
    await account.refresh();
    if (!account.member) throw new Error(t('members-no-cookie'));
    // If this fails, "My games" offers it again.
    const adopted = isNew && bringsGames ? await adoptGames().catch(() => 0) : 0;
    if (adopted > 0) toast(t('members-welcome-with-games', { name, count: adopted }));
    else toast(t(isNew ? 'members-welcome' : 'members-welcome-back', { name }));
    const asked = new URL(destination(), location.origin);
    router.go(asked.pathname === '/' ? await firstPage(name) : asked.href, { replace: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(enter);
  }
</script>

<div class="column">
  {#if isNew && !account.policy.registration}
    <Empty art={closed} title={t('members-closed')} text={t('members-closed-text')}>
      <a class="button" href="/sign-in#{router.hash}">{t('shell-sign-in')}</a>
    </Empty>
  {:else}
    <Page
      title={isNew ? t('members-sign-up') : t('shell-sign-in')}
      lead={isNew ? t('members-sign-up-lead') : undefined}
    >
      <form class="panel stack" onsubmit={submit}>
        <Field label={t('members-name')} hint={isNew ? t('members-name-hint') : undefined}>
          <input bind:value={body.name} autocomplete="username" autocapitalize="off" spellcheck="false" required />
        </Field>
        <PasswordField bind:value={body.password} {isNew} />
        {#if isNew && hasGames}
          <Toggle label={t('members-bring-games')} hint={t('members-bring-games-hint')} bind:checked={bringsGames} />
        {/if}
        <Fault text={task.error} />
        <button class="button primary" disabled={task.busy}>{isNew ? t('members-create') : t('shell-sign-in')}</button>
        {#if !isNew}<p class="muted small">{t('members-forgot')} {t('members-forgot-host')}</p>{/if}
      </form>
      {#if isNew}
        <p>
          <Marked code="members-have-account">
            {#snippet link(text: string)}<a href="/sign-in#{router.hash}">{text}</a>{/snippet}
          </Marked>
        </p>
      {:else if account.policy.registration}
        <p>
          <Marked code="members-new-here">
            {#snippet link(text: string)}<a href="/sign-up#{router.hash}">{text}</a>{/snippet}
          </Marked>
        </p>
      {:else}
        <p class="muted">{t('members-closed-note')}</p>
      {/if}
    </Page>
  {/if}
</div>

<style>
  .column {
    max-width: 28rem;
    margin-inline: auto;
  }
</style>

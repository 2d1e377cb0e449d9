<!-- @component All that somebody who opened the hall on a desktop would otherwise need a terminal for. -->
<script lang="ts">
  import lock from 'art:icon/lock';
  import power from 'art:icon/power';
  import { untrack } from 'svelte';
  import { account, signInLink } from '../../api/account.svelte';
  import Empty from '../../ui/Empty.svelte';
  import ErrorState from '../../ui/ErrorState.svelte';
  import ManualLink from '../../ui/ManualLink.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { t } from '../../words';
  import AdminForm from './AdminForm.svelte';
  import Backups from './Backups.svelte';
  import Club from './Club.svelte';
  import Computer from './Computer.svelte';
  import Folded from './Folded.svelte';
  import { Hosting } from './hosting.svelte';
  import LostLink from './LostLink.svelte';
  import Mail from './Mail.svelte';
  import Room from './Room.svelte';
  import Welcome from './Welcome.svelte';

  const hosting = new Hosting();
  const { page, error, ending } = $derived(hosting);

  // A restore may have changed who is a member.
  const run = $derived(page?.laptop?.run);
  $effect(() => {
    if (run) untrack(() => account.refresh().catch(() => {}));
  });
</script>

<svelte:head><title>{t('shell-host')} · chesshall</title></svelte:head>

{#if ending === 'stop'}
  <Empty art={power} title={t('hosting-stopped')} text={t('hosting-stopped-text')} />
{:else if hosting.isRefused}
  <Empty art={lock} title={t('hosting-locked')} text={t('hosting-locked-text')}>
    {#if !account.member}<a class="button primary" href={signInLink()}>{t('shell-sign-in')}</a>{/if}
  </Empty>
{:else if ending === 'restore'}
  <Empty title={t('hosting-restoring')} text={t('hosting-restoring-text')} />
  <Spinner />
{:else if page}
  <Page title={page.club ?? t('hosting-title')} lead={t('hosting-lead')}>
    {#snippet actions()}<ManualLink class="button" /><a class="button" href="/">{t('hosting-go-to-hall')}</a>{/snippet}
    {#if error}<p class="notice danger" role="alert">{t('hosting-silent')}</p>{/if}
    {const isNew = $derived(page.is_host && page.admins.length === 0)}
    {#if page.laptop}
      {const laptop = $derived(page.laptop)}
      {#if laptop.restoration?.fault}
        <p class="notice danger" role="alert">{t('hosting-not-restored', { why: laptop.restoration.fault })}</p>
      {:else if laptop.restoration}
        <p class="notice good" role="status">{t('hosting-restored')}</p>
      {/if}
      <div class="split" inert={!!error} style:opacity={error ? 0.4 : undefined}>
        <div class="stack">
          {#if isNew}<Welcome {hosting} club={page.club} />{/if}
          <Room {hosting} room={laptop.room} isNext={!isNew} />
        </div>
        <div class="stack">
          <Computer {hosting} database={laptop.database} isHost={page.is_host} />
          <Backups {hosting} {laptop} />
          {#if !isNew}<Club {hosting} club={page.club} />{/if}
          {#if page.is_host && !isNew}
            <Folded title={t('hosting-forgot')}>
              <AdminForm {hosting} admins={page.admins} submit={t('hosting-sign-in')} />
            </Folded>
          {/if}
          <Mail {hosting} saved={laptop.mail} />
          <LostLink />
        </div>
      </div>
    {:else}
      <p class="notice info">{t('hosting-by-settings')}</p>
      <div class="split"><Club {hosting} club={page.club} isOpen /></div>
    {/if}
  </Page>
{:else if error}
  <ErrorState {error} retry={() => hosting.refresh()} />
{:else}
  <Spinner />
{/if}

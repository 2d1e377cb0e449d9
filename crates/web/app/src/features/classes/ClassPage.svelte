<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { Latest } from '../../api/latest.svelte';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import CoachView from './CoachView.svelte';
  import PupilView from './PupilView.svelte';
  import { Ticker } from './ticker.svelte';

  let { id }: { id: string } = $props();

  const ticker = new Ticker();
  const found = new Latest(
    () => ({ member: account.member?.name, tick: ticker.count }),
    async ({ member }, signal) =>
      member ? call(api.GET('/api/classes/{id}', { params: { path: { id } }, signal })) : undefined,
  );
  const view = $derived(found.value);
</script>

<Page
  title={view?.name ?? t('menu-classes')}
  lead={view && t('classes-coach', { name: view.coach })}
  parent={{ href: '/classes', label: t('menu-classes') }}
>
  <Fault text={found.error} />
  {#if !account.member}
    <SignInFirst text={t('classes-sign-in')} />
  {:else if view?.coach === account.member.name}
    <CoachView {id} {view} onchange={() => ticker.tick()} />
  {:else if view}
    <PupilView {id} {view} name={account.member.name} onchange={() => ticker.tick()} />
  {/if}
</Page>

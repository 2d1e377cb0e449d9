<!-- @component A challenge by name that is still open, as the challenger, the member who is named or anybody else sees it. -->
<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { block } from '../../person/blocks';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import { router } from '../../routing/router.svelte';
  import { toastError } from '../../ui/messages.svelte';
  import { t } from '../../words';
  import type { Meeting } from './invitation.svelte';
  import JoinForm from './JoinForm.svelte';

  let { meeting, name }: { meeting: Meeting; name: string } = $props();

  const { id, you, host, names } = $derived(meeting.invitation);

  async function decline(): Promise<void> {
    await call(api.POST('/api/invitations/{id}/refusal', { params: { path: { id } } }));
    router.go('/', { replace: true });
  }

  async function declineAndBlock(): Promise<void> {
    if (await block(names[host] ?? '')) await decline();
  }
</script>

{#if you}
  <p>{t('meeting-will-be-told', { name })}</p>
  <p class="muted" role="status"><strong>{t('meeting-waiting-for', { name })}</strong></p>
{:else if account.member?.name === name}
  <JoinForm {meeting} />
  <div class="row fill">
    <button class="button" onclick={() => decline().catch(toastError)}>{t('meeting-decline')}</button>
    <button class="button" onclick={() => declineAndBlock().catch(toastError)}>{t('meeting-decline-and-block')}</button>
  </div>
{:else if account.member}
  <p>{t('meeting-only-for', { name })}</p>
{:else}
  <SignInFirst text={t('meeting-only-for', { name })} />
{/if}

<!-- @component Waits for somebody to join an invitation, and keeps a challenge in the lobby meanwhile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '../../api/client';
  import { opposite } from '../../board/types';
  import { router } from '../../routing/router.svelte';
  import { toast, toastError } from '../../ui/messages.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import { stopWaiting, tellInvitation } from '../waits.svelte';
  import Call from './Call.svelte';
  import GameCall from './GameCall.svelte';
  import { listen, type ListenerProps } from './listener.svelte';

  /** Well within the 90 seconds for which the lobby lists a challenge without word from its host. */
  const STILL_WAITING_MS = 25_000;

  let { wait, route }: ListenerProps = $props();

  const own = untrack(() => wait);
  const { id, kind } = own;
  let invitation = $state.raw<Schema<'Invitation'>>();
  const status = $derived(invitation?.status ?? 'open');
  const opponent = $derived((invitation?.you && invitation.names[opposite(invitation.you)]) || t('calls-opponent'));

  listen<Schema<'Invitation'>>(own, `/api/invitations/${id}/live`, (next) => {
    if (next.declined && next.you === next.host && !router.path.includes(id))
      toast(t('calls-declined', { name: next.to ?? '' }));
    if (next.status === 'cancelled' || next.status === 'expired') stopWaiting(own);
    else invitation = next;
  });

  $effect(() => {
    if (kind !== 'challenge' || status !== 'open') return;
    const stayListed = (): void => void tellInvitation(id, 'wait').catch(() => {});
    const reminder = setInterval(stayListed, STILL_WAITING_MS);
    untrack(stayListed);
    return () => clearInterval(reminder);
  });
</script>

{#if kind === 'challenge' && !route?.bare && !router.path.includes(id) && !router.isWithin('/quick')}
  <!-- It keeps its room, since the person may be in the middle of a move when it is no longer true. -->
  <div class="bar row small no-print" role="status" style:visibility={status === 'open' ? undefined : 'hidden'}>
    <span>
      <Marked code="calls-challenge-waits">
        {#snippet link(text: string)}<a href="/join/{id}">{text}</a>{/snippet}
      </Marked>
    </span>
    <button class="button small" onclick={() => tellInvitation(id, 'cancel').catch(toastError)}>
      {t('calls-withdraw')}
    </button>
  </div>
{/if}
{#if status === 'choosing'}
  <Call {wait} {route} to="/join/{id}" text={t('calls-choose-armies', { opponent })} />
{:else if status === 'started'}
  <GameCall {wait} {route} game={id} text={t('calls-at-board', { opponent })} />
{/if}

<style>
  .bar {
    justify-content: center;
    gap: 0 var(--space-3);
    padding: var(--space-1) var(--space-2);
    background: var(--accent-soft);
  }
</style>

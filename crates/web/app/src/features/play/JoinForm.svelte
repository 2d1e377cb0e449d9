<script lang="ts">
  import { account } from '../../api/account.svelte';
  import type { Schema } from '../../api/client';
  import { settings } from '../../lib/settings';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import { features } from '../../shell/features';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Load from '../../ui/Load.svelte';
  import NameField from '../../ui/NameField.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import type { Meeting } from './invitation.svelte';

  let { meeting }: { meeting: Meeting } = $props();

  const { open, to, rated, picks_armies } = $derived(meeting.invitation);
  const guest = $derived(features.find((feature) => feature.guest?.when(meeting.invitation))?.guest);
  let extra: Partial<Schema<'Join'>> = {};
  const task = new Task();

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => meeting.join({ ...extra, code: router.hash, name: settings.name.value.trim() || undefined }));
  }
</script>

{#if !account.member && (rated || (open && account.policy.games !== 'anyone'))}
  <SignInFirst text={rated ? t('meeting-rated-for-members') : t('meeting-lobby-for-members')} />
{:else if open || to || router.hash}
  <form class="stack" onsubmit={join}>
    {#if account.member}<p><Marked code="meeting-play-as" data={{ name: account.member.name }} /></p>{:else}<NameField
      />{/if}
    {#if guest}
      <Load from={guest.load}>
        {#snippet children({ default: Fields })}
          <Fields invitation={meeting.invitation} onchange={(fields) => (extra = fields)} />
        {/snippet}
      </Load>
    {/if}
    <Fault text={task.error} />
    <button class="button primary" disabled={task.busy}>
      {picks_armies ? t('meeting-join-and-pick') : t('meeting-join')}
    </button>
  </form>
{:else}
  <Fault text={t('meeting-link-cut-short')} />
{/if}

<script lang="ts">
  import type { Schema } from '../../api/client';
  import { settings } from '../../lib/settings';
  import { features } from '../../shell/features';
  import { router } from '../../shell/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Load from '../../ui/Load.svelte';
  import NameField from '../../ui/NameField.svelte';
  import { Task } from '../../ui/task.svelte';
  import type { Lobby } from './invitation.svelte';

  let { lobby }: { lobby: Lobby } = $props();

  const guest = $derived(features.find((feature) => feature.guest?.when(lobby.invitation))?.guest);
  let extra: Partial<Schema<'Join'>> = {};
  const task = new Task();

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => lobby.join({ ...extra, code: router.hash, name: settings.name.value.trim() || undefined }));
  }
</script>

{#if router.hash}
  <form class="stack" onsubmit={join}>
    <NameField />
    {#if guest}
      <Load from={guest.load}>
        {#snippet children({ default: Fields })}
          <Fields invitation={lobby.invitation} onchange={(fields) => (extra = fields)} />
        {/snippet}
      </Load>
    {/if}
    <Fault text={task.error} />
    <button class="button primary" disabled={task.busy}>
      {lobby.invitation.picks_armies ? 'Join and pick an army' : 'Join the game'}
    </button>
  </form>
{:else}
  <Fault text="This link is cut short: it lacks the part after the # sign. Ask your friend for the whole link." />
{/if}

<script lang="ts">
  import type { Schema } from '../../../api/client';
  import { plural } from '../../../lib/format';
  import PersonFields from '../PersonFields.svelte';
  import { plain } from '../words';
  import type { Desk } from './desk.svelte';
  import FormDialog from './FormDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  let person = $state<Schema<'EventPerson'>>({ name: '' });
  const { players, seats_left, settings, rounds } = $derived(desk.page);
  const missedCutoff = $derived(settings.rounds.slice(0, rounds.length).some(({ cutoff }) => cutoff));
</script>

<FormDialog {desk} title="Add a walk-in" action="Add" command={{ command: 'register', ...person, present: true }}>
  {#if seats_left === 0}
    <p class="notice warning">Every seat is taken, so they join the waiting list.</p>
  {:else if missedCutoff}
    <p class="notice warning">
      They are below a cut-off, so they wait until the organiser admits them: tap their name in the list.
    </p>
  {:else if seats_left !== null}
    <p class="muted">{plural(seats_left, 'seat')} left.</p>
  {/if}
  <PersonFields bind:person />
  {#if players.some(({ name }) => plain(name) === plain(person.name.trim()))}
    <p class="notice warning">Somebody of that name is on the list already.</p>
  {/if}
</FormDialog>

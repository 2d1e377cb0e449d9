<script lang="ts">
  import { untrack } from 'svelte';
  import { account } from '../../../api/account.svelte';
  import type { Schema } from '../../../api/client';
  import { untilAnswered } from '../../../api/retry';
  import { randomKey } from '../../../lib/random';
  import { settings as preferences } from '../../../lib/settings';
  import { stored } from '../../../lib/storage.svelte';
  import { router } from '../../../routing/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { post, type Settings } from '../../../api/events';
  import { keepPlayer, ownPlayers, pageOf } from '../../../person/event-links';
  import { t } from '../../../words';
  import PersonFields from '../../../roster/PersonFields.svelte';

  let { id, settings, teams, seats }: { id: string; settings: Settings; teams: boolean; seats: number | null } =
    $props();

  let person = $state<Schema<'EventPerson'>>({
    name: untrack(() => ownPlayers(id)).length ? '' : (untrack(() => account.member?.name) ?? preferences.name.value),
  });
  const task = new Task();
  // Kept until it is answered, so that a registration whose answer was lost gives the same link again, also after a reload.
  const key = stored('event-registration', '');

  function register(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      key.value ||= randomKey();
      const { token } = await untilAnswered((signal) =>
        post(id, undefined, { command: 'register', ...person }, `${id} ${key.value}`, signal),
      );
      const player = { event: id, token: token ?? '', name: person.name };
      keepPlayer(player);
      key.value = '';
      router.go(pageOf(player));
    });
  }
</script>

<form class="stack" onsubmit={register}>
  <p class="muted small">
    {#if seats !== null}{seats ? t('events-seats-left', { count: seats }) : t('events-full')}{/if}
    {t('events-listed-already')}
  </p>
  <PersonFields bind:person {settings} {teams} />
  <Fault text={task.error} />
  <button class="button primary" disabled={task.busy}>{task.busy ? t('events-sending') : t('events-register')}</button>
</form>

<style>
  form {
    max-width: 30rem;
  }
</style>

<script lang="ts">
  import { account, type Policy } from '../../../api/account.svelte';
  import { api, call } from '../../../api/client';
  import Choice from '../../../ui/Choice.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';

  const ALLOWED = [
    { value: 'anyone', label: t('members-anyone') },
    { value: 'members', label: t('members-all') },
    { value: 'admins', label: t('members-admins') },
  ] as const;

  let changes = $state<Partial<Policy>>({});
  const policy = $derived({ ...account.policy, ...changes });
  const task = new Task();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      await call(api.PUT('/api/admin/policy', { body: policy }));
      await account.refresh();
      changes = {};
      toast(t('members-saved'));
    });
  }
</script>

<form class="panel stack" onsubmit={save}>
  <h2>{t('members-policy')}</h2>
  <Toggle
    label={t('members-open-registration')}
    hint={t('members-open-registration-hint')}
    bind:checked={() => policy.registration, (open) => (changes.registration = open)}
  />
  <Choice
    label={t('members-start-games')}
    columns={3}
    options={ALLOWED}
    hint={t('members-start-games-hint')}
    bind:value={() => policy.games, (allowed) => (changes.games = allowed)}
  />
  <Choice
    label={t('members-create-events')}
    columns={3}
    options={ALLOWED}
    bind:value={() => policy.events, (allowed) => (changes.events = allowed)}
  />
  <Choice
    label={t('members-coach')}
    columns={2}
    options={ALLOWED.slice(1)}
    hint={t('members-coach-hint')}
    bind:value={() => policy.classes, (allowed) => (changes.classes = allowed)}
  />
  <Toggle label={t('members-chat')} bind:checked={() => policy.chat, (on) => (changes.chat = on)} />
  <Fault text={task.error} />
  <div>
    <button class="button primary" disabled={task.busy || Object.keys(changes).length === 0}>{t('common-save')}</button>
  </div>
</form>

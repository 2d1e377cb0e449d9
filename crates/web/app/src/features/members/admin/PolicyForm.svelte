<script lang="ts">
  import { account, type Policy } from '../../../api/account.svelte';
  import { api, call } from '../../../api/client';
  import Choice from '../../../ui/Choice.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const ALLOWED = [
    { value: 'anyone', label: 'Anyone' },
    { value: 'members', label: 'Members' },
    { value: 'admins', label: 'Admins' },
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
      toast('Saved');
    });
  }
</script>

<form class="panel stack" onsubmit={save}>
  <h2>Who may do what</h2>
  <Toggle
    label="Open registration"
    hint="While it is closed, only an admin can add a member."
    bind:checked={() => policy.registration, (open) => (changes.registration = open)}
  />
  <Choice
    label="Start games"
    columns={3}
    options={ALLOWED}
    hint="Anybody can still watch, join by an invitation’s link, and play in a tournament."
    bind:value={() => policy.games, (allowed) => (changes.games = allowed)}
  />
  <Choice
    label="Create tournaments"
    columns={3}
    options={ALLOWED}
    bind:value={() => policy.events, (allowed) => (changes.events = allowed)}
  />
  <Fault text={task.error} />
  <div><button class="button primary" disabled={task.busy || Object.keys(changes).length === 0}>Save</button></div>
</form>

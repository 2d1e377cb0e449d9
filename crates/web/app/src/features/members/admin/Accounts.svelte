<!-- @component What an admin does to accounts: add one, reset its password, ban it. -->
<script lang="ts">
  import type { Member } from '../../../api/account.svelte';
  import { api, call, type Schema } from '../../../api/client';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import { confirm, copyAndTell, toastError } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import MemberList from '../MemberList.svelte';

  let list: ReturnType<typeof MemberList>;
  let newName = $state('');
  let issued = $state<Schema<'IssuedPassword'>>();
  const adding = new Task();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    void adding.run(async () => {
      issued = await call(api.POST('/api/admin/members', { body: { name: newName } }));
      newName = '';
      await list.reload();
    });
  }

  async function reset({ name }: Member): Promise<void> {
    const text = 'The present one stops working, and their devices are signed out.';
    if (!(await confirm({ title: `Give ${name} a new password?`, text, yes: 'Reset it' }))) return;
    issued = await call(api.POST('/api/admin/members/{name}/password', { params: { path: { name } } }));
  }

  async function toggleBan({ name, banned }: Member): Promise<void> {
    const text = 'They are signed out, lose their running public games, and leave the leaderboards until you lift it.';
    if (!banned && !(await confirm({ title: `Ban ${name}?`, text, yes: 'Ban them', danger: true }))) return;
    await call(api.PUT('/api/admin/members/{name}/ban', { params: { path: { name } }, body: { banned: !banned } }));
    await list.reload();
  }
</script>

<form class="panel stack" onsubmit={add}>
  <h2>Add a member</h2>
  <Field label="Their name"><input bind:value={newName} maxlength="24" autocomplete="off" required /></Field>
  <Fault text={adding.error} />
  <div><button class="button" disabled={adding.busy}>Make the account</button></div>
</form>

<section class="panel stack">
  <h2>Members</h2>
  <MemberList bind:this={list}>
    {#snippet actions(member)}
      {#if !member.admin}
        <span class="row nowrap">
          <button class="button small" onclick={() => reset(member).catch(toastError)}>New password</button>
          <button class="button small" onclick={() => toggleBan(member).catch(toastError)}>
            {member.banned ? 'Lift the ban' : 'Ban'}
          </button>
        </span>
      {/if}
    {/snippet}
  </MemberList>
</section>

{#if issued}
  {const { name, password } = $derived(issued)}
  <Dialog title="The password of {name}" onclose={() => (issued = undefined)}>
    <p class="muted">It is shown only now. Hand it over, and ask them to change it under Account.</p>
    <div class="row spread">
      <code>{password}</code>
      <button class="button" onclick={() => copyAndTell(password, 'Password')}>Copy</button>
    </div>
  </Dialog>
{/if}

<style>
  code {
    font-size: 1.3rem;
  }
</style>

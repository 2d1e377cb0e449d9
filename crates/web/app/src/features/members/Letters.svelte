<!-- @component A member's address for letters about their turns. Nothing where the hall sends no mail. -->
<script lang="ts">
  import { api, call, type Schema } from '../../api/client';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';

  const task = new Task();
  let known = $state.raw<Schema<'MailAddress'>>();
  let typed = $state('');

  const show = (request: () => Promise<Schema<'MailAddress'>>): void =>
    void task.run(async () => (known = await request()));
  show(() => call(api.GET('/api/account/mail')));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    show(() => call(api.PUT('/api/account/mail', { body: { address: typed } })));
  }
</script>

{#if known && (known.available || known.address)}
  {const { address, confirmed } = $derived(known)}
  <form class="panel stack" onsubmit={save}>
    <h2>{t('members-letters')}</h2>
    <p class="muted">{t('members-letters-text')}</p>
    {#if address}
      <p class={['notice', confirmed ? 'good' : 'info']} role="status">
        {t(confirmed ? 'members-letters-confirmed' : 'members-letters-unconfirmed', { address })}
      </p>
      <div>
        <button type="button" class="button" onclick={() => show(() => call(api.DELETE('/api/account/mail')))}>
          {t('members-letters-stop')}
        </button>
      </div>
    {:else}
      <Field label={t('members-letters-address')}>
        <input type="email" required maxlength="254" autocomplete="email" bind:value={typed} />
      </Field>
      <div><button class="button primary" disabled={task.busy}>{t('members-letters-save')}</button></div>
    {/if}
    <Fault text={task.error} />
  </form>
{/if}

<style>
  .notice {
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { account } from '../../../api/account.svelte';
  import { api, call, rawBody, type Schema } from '../../../api/client';
  import { router } from '../../../routing/router.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { toast, toastError } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { keepToken } from '../../../person/event-links';
  import { t } from '../../../words';
  import { seatHost } from '../session/host';

  let name = $state('');
  let preset = $state<Schema<'EventPreset'>>('fide');
  let online = $state(false);
  let host = $state(account.member?.name ?? '');
  const task = new Task();

  function pick(picked: Schema<'EventPreset'>): void {
    preset = picked;
    online ||= picked === 'arena' || picked === 'simul';
  }

  function open(request: () => Promise<Schema<'CreatedEvent'>>, host?: string): void {
    void task.run(async () => {
      const { id, organiser, warnings } = await request();
      keepToken(id, 'organiser', organiser);
      // The desk asks for a host again if this fails.
      if (host) await seatHost(id, organiser, host).catch(toastError);
      if (warnings.length) toast(warnings.slice(0, 5).join(' '));
      router.go(`/events/${id}/desk?tab=setup`);
    });
  }

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const body = { name, preset, online, check_in: preset === 'club-night' };
    open(() => call(api.POST('/api/events', { body })), preset === 'simul' ? host : undefined);
  }
</script>

<form class="panel stack" onsubmit={create}>
  <h2>{t('event-setup-organise')}</h2>
  <Field label={t('event-setup-name')}><input required maxlength="100" bind:value={name} /></Field>
  <Choice
    label={t('event-setup-preset')}
    columns={2}
    options={[
      { value: 'fide', label: t('formats-name-dutch'), note: t('event-setup-fide-note') },
      { value: 'mess-hall', label: t('event-setup-mess-hall'), note: t('event-setup-mess-hall-note') },
      { value: 'club-night', label: t('formats-name-club-night'), note: t('event-setup-club-night-note') },
      { value: 'all-play-all', label: t('formats-name-round-robin'), note: t('event-setup-all-play-all-note') },
      { value: 'knockout', label: t('formats-name-knockout'), note: t('event-setup-knockout-note') },
      { value: 'team-league', label: t('formats-name-team-league'), note: t('event-setup-team-league-note') },
      { value: 'team-swiss', label: t('formats-name-team-swiss'), note: t('event-setup-team-swiss-note') },
      { value: 'arena', label: t('formats-name-arena'), note: t('event-setup-arena-note') },
      { value: 'simul', label: t('formats-name-simul'), note: t('event-setup-simul-note') },
    ]}
    bind:value={() => preset, pick}
  />
  {#if preset === 'simul'}
    <Field label={t('session-host-name')} hint={t('session-host-name-hint')}>
      <input required maxlength="100" bind:value={host} />
    </Field>
  {/if}
  <Choice
    label={t('event-setup-where')}
    columns={2}
    options={[
      { value: false, label: t('event-setup-on-boards') },
      { value: true, label: t('event-setup-online') },
    ]}
    hint={t('event-setup-change-later')}
    bind:value={online}
  />
  <Fault text={task.error} />
  <button class="button primary" disabled={task.busy}>{t('event-setup-create')}</button>
  <hr />
  <FileButton
    label={t('event-setup-import')}
    onfile={(file) => open(() => call(api.POST('/api/events/import', rawBody(file))))}
  />
</form>

<!-- @component Every setting of an event. Nothing counts until it is saved. -->
<script lang="ts">
  import { fetchChoices } from '../../../api/events';
  import { Latest } from '../../../api/latest.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import { confirm, toast } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import type { Desk } from '../desk/desk.svelte';
  import { hasCutoffs, hasTiebreaks, usesCutoffs } from '../formats';
  import Afterwards from './Afterwards.svelte';
  import Counting from './Counting.svelte';
  import Forecast from './Forecast.svelte';
  import Format from './Format.svelte';
  import Groups from './Groups.svelte';
  import type { SettingsForm } from './form.svelte';
  import Play from './Play.svelte';
  import Ranking from './Ranking.svelte';
  import Schedule from './Schedule.svelte';

  let { desk, form }: { desk: Desk; form: SettingsForm } = $props();

  const task = new Task();
  let settings = $derived(form.settings);
  const choices = new Latest(() => null, fetchChoices);
  const formats = $derived(choices.value?.formats ?? [{ system: settings.system, ...desk.page.format }]);
  const traits = $derived(formats.find(({ system }) => system === settings.system) ?? desk.page.format);
  const swiss = $derived(hasCutoffs(traits));
  let wantsCutoffs = $state(false);
  /** A plain Swiss has them only when asked. Once shown they stay, so that no field vanishes as it is emptied. */
  const cuts = $derived(swiss && (wantsCutoffs || settings.system === 'mess-hall' || usesCutoffs(settings)));
  $effect(() => void ((usesCutoffs(settings) || settings.late_rounds > 0) && (wantsCutoffs = true)));
  const entered = $derived(desk.page.players.length);
  const isSmallField = $derived(entered >= 2 && entered < 2 * settings.rounds.length);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      await form.save();
      toast(t('event-setup-saved'));
    });
  }

  async function discard(): Promise<void> {
    if (await confirm({ title: t('event-setup-discard-question'), yes: t('common-discard'), danger: true }))
      form.discard();
  }
</script>

<form class="stack" onsubmit={save}>
  <div class="split">
    <section class="panel stack">
      <h2>{t('event-setup-event')}</h2>
      <Field label={t('common-name')}><input required maxlength="100" bind:value={settings.name} /></Field>
      <div class="grid" style:--column="12rem">
        <Field label={t('event-setup-venue')}><input maxlength="200" bind:value={settings.venue} /></Field>
        <Field label={t('event-setup-chief-arbiter')}><input maxlength="100" bind:value={settings.arbiter} /></Field>
      </div>
      <Field label={t('desk-column-federation')} hint={t('event-setup-federation-hint')}>
        <input maxlength="60" bind:value={settings.federation} />
      </Field>
      <Toggle label={t('event-setup-rated')} bind:checked={settings.rated} />
      {#if settings.rated}<Counting id={desk.id} />{/if}
    </section>
    <section class="panel stack">
      <h2>{t('event-setup-entry')}</h2>
      <Field label={t('event-setup-seats')} hint={t('event-setup-seats-hint')}>
        <input type="number" min="2" max="2000" bind:value={settings.capacity} />
      </Field>
      <Toggle label={t('event-setup-self-registration')} bind:checked={settings.self_registration} />
      <Toggle
        label={t('event-setup-check-in')}
        hint={t('event-setup-check-in-hint')}
        bind:checked={settings.check_in}
      />
      {#if cuts}
        <div class="grid" style:--column="8rem">
          <Field label={t('event-setup-late-rounds')} hint={t('event-setup-late-rounds-hint')}>
            <input type="number" required min="0" max="200" bind:value={settings.late_rounds} />
          </Field>
          <Field label={t('event-setup-late-minutes')}>
            <input type="number" required min="0" max="1440" bind:value={settings.late_minutes} />
          </Field>
        </div>
      {/if}
    </section>
  </div>
  <Schedule bind:rounds={settings.rounds} {traits} {cuts} oncuts={() => (wantsCutoffs = true)} />
  {#if cuts || (swiss && isSmallField)}<Forecast bind:settings {entered} />{/if}
  <div class="split">
    <div class="stack">
      <Format bind:settings {formats} {traits} players={desk.page.players} />
      {#if hasTiebreaks(traits)}<Ranking bind:settings roundRobin={!swiss} />{/if}
    </div>
    <Play bind:settings {traits} />
  </div>
  <Groups bind:settings {traits} />
  <Fault text={task.error} />
  {#if form.unsaved}
    <div class="bar panel row spread">
      <span class="grow">{t('event-setup-unsaved')}</span>
      <button type="button" class="button" onclick={discard}>{t('common-discard')}</button>
      <button class="button primary" disabled={task.busy}>{t('event-setup-save')}</button>
    </div>
  {/if}
</form>
<Afterwards {desk} />

<style>
  .grow {
    flex-basis: 12rem;
  }
  .bar {
    position: sticky;
    bottom: var(--space-3);
    padding-block: var(--space-2);
    border-color: var(--accent);
    box-shadow: var(--shadow-large);
  }
</style>

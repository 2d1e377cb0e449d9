<!-- @component Where and what is played, and under which rule book. -->
<script lang="ts">
  import { fetchHall } from '../../../api/hall';
  import { capitalise } from '../../../lib/format';
  import { toggled } from '../../../lib/lists';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Load from '../../../ui/Load.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import type { Settings } from '../../../api/events';
  import { t } from '../../../words';
  import ArmyField from '../ArmyField.svelte';
  import type { Traits } from '../formats';
  import { CLAIMS } from '../words';

  let { settings = $bindable(), traits }: { settings: Settings; traits: Traits } = $props();
</script>

<section class="panel stack">
  <h2>{t('event-setup-play')}</h2>
  <Toggle
    label={t('event-setup-played-online')}
    hint={t('event-setup-played-online-hint')}
    bind:checked={settings.online}
  />
  {#if (settings.online || settings.runs_itself) && traits.course !== 'session'}
    <Toggle
      label={t('event-setup-runs-itself')}
      hint={t('event-setup-runs-itself-hint')}
      bind:checked={settings.runs_itself}
    />
    {#if settings.runs_itself}
      <Field label={t('event-setup-pause')}>
        <input
          type="number"
          required
          min="0"
          max="1440"
          step="any"
          bind:value={
            () => settings.pause_seconds / 60, (minutes) => (settings.pause_seconds = Math.round(60 * minutes))
          }
        />
      </Field>
    {/if}
  {/if}
  <Load from={fetchHall}>
    {#snippet children({ games })}
      <Field label={t('event-setup-game')}>
        <select bind:value={settings.game}>
          {#each games as { name, title } (name)}<option value={name}>{title}</option>{/each}
          <option value="war">{t('event-setup-war')}</option>
          <option value="cards">{t('event-setup-cards')}</option>
        </select>
      </Field>
    {/snippet}
  </Load>
  {#if settings.online && settings.game === 'war'}
    <Toggle label={t('event-setup-own-armies')} bind:checked={settings.own_armies} />
    <ArmyField
      label={settings.own_armies ? t('event-setup-default-army') : t('event-setup-common-army')}
      army={settings.army}
      onpick={(army) => (settings.army = army)}
    />
  {/if}
  <details>
    <summary>{t('new-game-more')}</summary>
    <div class="stack">
      <Choice
        label={t('event-setup-flag')}
        columns={2}
        options={[
          { value: 'ends', label: t('event-setup-flag-ends'), note: t('event-setup-flag-ends-note') },
          { value: 'claimed', label: t('event-setup-flag-claimed'), note: t('event-setup-flag-claimed-note') },
        ]}
        bind:value={settings.rules.flag}
      />
      <fieldset class="stack tight">
        <legend class="label">{t('event-setup-claims')}</legend>
        {#each CLAIMS as value (value)}
          <Toggle
            label={capitalise(t(`events-claim-${value}`))}
            bind:checked={
              () => settings.rules.claims.includes(value),
              () => (settings.rules.claims = toggled(settings.rules.claims, value))
            }
          />
        {/each}
      </fieldset>
      {#if settings.online}
        <Toggle label={t('event-setup-shows-claims')} bind:checked={settings.rules.shows_claims} />
      {/if}
    </div>
  </details>
</section>

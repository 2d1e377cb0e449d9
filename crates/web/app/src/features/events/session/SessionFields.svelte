<!-- @component The numbers of an arena, or of a simul. -->
<script lang="ts">
  import type { Player, Settings } from '../../../api/events';
  import { byName } from '../../../lib/names';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';

  let { settings = $bindable(), players }: { settings: Settings; players: Player[] } = $props();
</script>

{#if settings.system === 'arena'}
  <Field label={t('session-length')}>
    <input type="number" required min="1" max="1440" bind:value={settings.arena.minutes} />
  </Field>
  <Toggle label={t('session-streaks')} hint={t('session-streaks-hint')} bind:checked={settings.arena.streaks} />
{:else}
  <Field label={t('session-host')}>
    <select bind:value={settings.simul.host}>
      <option value={null}>{t('session-no-host')}</option>
      {#each byName(players) as { no, name } (no)}<option value={no}>{name}</option>{/each}
    </select>
  </Field>
  <Choice
    label={t('session-host-colour')}
    columns={3}
    options={[
      { value: 'white', label: t('common-white') },
      { value: 'black', label: t('common-black') },
      { value: 'both', label: t('session-alternating') },
    ]}
    bind:value={
      () => settings.simul.colour ?? 'both', (colour) => (settings.simul.colour = colour === 'both' ? null : colour)
    }
  />
  {#if settings.online}
    <Field label={t('session-extra-minutes')}>
      <input type="number" required min="0" max="1440" bind:value={settings.simul.extra_minutes} />
    </Field>
  {/if}
{/if}

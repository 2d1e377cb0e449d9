<!-- @component The format, and the numbers that only it has. -->
<script lang="ts">
  import type { Schema } from '../../../api/client';
  import type { Player, Settings } from '../../../api/events';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import { hasCutoffs, usesCutoffs, type Traits } from '../formats';
  import SessionFields from '../session/SessionFields.svelte';

  interface Props {
    settings: Settings;
    formats: Schema<'KnownFormat'>[];
    traits: Traits;
    players: Player[];
  }
  let { settings = $bindable(), formats, traits, players }: Props = $props();

  const SIXTHS = [
    [0, '0'],
    [2, '⅓'],
    [3, '½'],
    [4, '⅔'],
    [6, '1'],
  ] as const;
  const SHARES = [
    ['bye_sixths', t('event-setup-bye-share')],
    ['excused_sixths', t('event-setup-excused-share')],
  ] as const;
  const RESULTS = [
    ['win', t('event-setup-match-won')],
    ['draw', t('event-setup-match-drawn')],
    ['bye', t('event-setup-match-bye')],
  ] as const;
</script>

<section class="panel stack">
  <h2>{t('event-setup-format')}</h2>
  <Field label={t('event-setup-pairing')} hint={t(`formats-about-${settings.system}`)}>
    <select bind:value={settings.system}>
      {#each formats as { system } (system)}<option value={system}>{t(`formats-name-${system}`)}</option>{/each}
    </select>
  </Field>
  {#if traits.course === 'nights'}
    <div class="grid" style:--column="10rem">
      <Field label={t('event-setup-first-place')}>
        <input type="number" required min="1" max="5" step="0.05" bind:value={settings.nights.first_place} />
      </Field>
      <Field label={t('event-setup-nights-apart')}>
        <input type="number" required min="0" max="200" bind:value={settings.nights.nights_apart} />
      </Field>
      {#each SHARES as [key, label] (key)}
        <Field {label}>
          <select bind:value={settings.nights[key]}>
            {#each SIXTHS as [value, share] (value)}<option {value}>{share}</option>{/each}
          </select>
        </Field>
      {/each}
      <Field label={t('event-setup-excused-nights')}>
        <input type="number" required min="0" max="200" bind:value={settings.half_point_byes} />
      </Field>
    </div>
  {:else if traits.course === 'bracket'}
    <Choice
      label={t('event-setup-tie')}
      columns={2}
      options={[1, 2].map((count) => ({ value: count, label: t('event-setup-tie-games', { count }) }))}
      bind:value={settings.knockout.games}
    />
    <Choice
      label={t('event-setup-when-level')}
      columns={2}
      options={[
        { value: 'games', label: t('formats-leg-play-off'), note: t('event-setup-play-off-note') },
        { value: 'armageddon', label: t('formats-leg-armageddon'), note: t('event-setup-armageddon-note') },
      ]}
      bind:value={settings.knockout.play_off}
    />
    <div class="grid" style:--column="8rem">
      <Field label={t('event-setup-play-off-minutes')}>
        <input type="number" required min="1" max="1440" bind:value={settings.knockout.play_off_minutes} />
      </Field>
      <Field label={t('event-setup-increment')}>
        <input type="number" required min="0" max="600" bind:value={settings.knockout.play_off_increment} />
      </Field>
    </div>
    <Toggle label={t('event-setup-third-place')} bind:checked={settings.knockout.third_place} />
  {:else if traits.course === 'session'}
    <SessionFields bind:settings {players} />
  {:else if traits.teams}
    <div class="grid" style:--column="7rem">
      <Field label={t('event-setup-boards')}>
        <input type="number" required min="1" max="100" bind:value={settings.teams.boards} />
      </Field>
      {#each RESULTS.filter(([outcome]) => outcome !== 'bye' || traits.course === 'swiss') as [outcome, label] (outcome)}
        <Field {label}>
          <input
            type="number"
            required
            min="0"
            max="100"
            step="0.5"
            bind:value={settings.teams.match_points[outcome]}
          />
        </Field>
      {/each}
    </div>
    <Choice
      label={t('event-setup-rank-teams')}
      columns={2}
      options={[
        { value: 'match-points', label: t('formats-match-points') },
        { value: 'game-points', label: t('formats-game-points') },
      ]}
      bind:value={settings.teams.primary}
    />
    <Field label={t('event-setup-team-tiebreaks')} hint={t('event-setup-team-tiebreaks-hint')}>
      <input
        autocomplete="off"
        value={settings.teams.tiebreaks.join(', ')}
        onchange={({ currentTarget }) =>
          (settings.teams.tiebreaks = currentTarget.value.split(/[\s,;]+/).filter(Boolean))}
      />
    </Field>
  {/if}
  {#if hasCutoffs(traits) && usesCutoffs(settings)}
    <Toggle
      label={t('event-setup-keep-rounds')}
      hint={t('event-setup-keep-rounds-hint')}
      bind:checked={settings.keep_rounds}
    />
  {/if}
</section>

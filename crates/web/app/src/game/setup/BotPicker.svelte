<!-- @component The bot's strength: one of its levels, or any rating between them. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import { fetchHall } from '../../api/hall';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import type { BotStrength } from './terms';

  const STEP = 50;
  let { strength, onchoose }: { strength: BotStrength; onchoose: (strength: BotStrength) => void } = $props();

  /** The last stop is full strength, which has no rating. */
  function slideTo(stop: number, levels: Schema<'BotLevel'>[], lastStop: number): void {
    const named = levels.find(({ rating }) => (rating ?? lastStop) === stop);
    onchoose(named ? { level: named.level, rating: null } : { level: strength.level, rating: stop });
  }
</script>

<Load from={fetchHall}>
  {#snippet children({ bot_levels, bot_ratings })}
    {const rating = $derived(
      strength.rating ?? bot_levels.find(({ level }) => level === strength.level)?.rating ?? null,
    )}
    {const lastStop = $derived(bot_ratings.most + STEP)}
    {const label = $derived(
      rating === null ? t('new-game-no-rating') : t('new-game-rating', { rating: String(rating) }),
    )}
    <Choice
      label={t('new-game-level')}
      columns={4}
      options={bot_levels.map(({ level, name }) => ({ value: level, label: String(level), note: name }))}
      bind:value={() => (strength.rating === null ? strength.level : 0), (level) => onchoose({ level, rating: null })}
    />
    <Field {label} hint={t('new-game-rating-hint')}>
      <input
        type="range"
        min={bot_ratings.least}
        max={lastStop}
        step={STEP}
        aria-valuetext={label}
        bind:value={() => rating ?? lastStop, (stop) => slideTo(stop, bot_levels, lastStop)}
      />
      <span class="ends muted small" aria-hidden="true">
        <span>{t('new-game-easiest')}</span>
        <span>{t('new-game-hardest')}</span>
      </span>
    </Field>
  {/snippet}
</Load>

<style>
  input {
    width: 100%;
    height: var(--touch);
    margin: calc(-1 * var(--space-2)) 0;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
</style>

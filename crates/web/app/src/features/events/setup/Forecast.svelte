<!-- @component How many players the cut-offs leave after each round. -->
<script lang="ts">
  import { api, call } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import type { Settings } from '../../../api/events';
  import { t } from '../../../words';
  import { usesCutoffs } from '../formats';

  let { settings = $bindable(), entered }: { settings: Settings; entered: number } = $props();

  let expected = $state<number | null>(null);
  const usual = $derived(Math.min(500, entered >= 2 ? entered : (settings.capacity ?? 120)));
  // Without what has no bearing on it, so that typing a name does not start a simulation.
  const format = $derived({
    ...settings,
    ...{ name: 'Forecast', venue: '', arbiter: '', capacity: null, army: null, late_minutes: 0, late_rounds: 0 },
    ...{ federation: '', sections: [], categories: [], prizes: [] },
    rounds: settings.rounds.map(({ cutoff }) => ({ cutoff, minutes: 1, increment: 0 })),
  });
  const forecast = new Latest(
    () => ({ settings: format, players: expected ?? usual }),
    (body, signal) => call(api.POST('/api/events/forecast', { body, signal })),
  );
  const doubtful = $derived(forecast.value?.rounds.find((round) => round.pairable < 1));
</script>

<section class="panel stack">
  <div class="row spread">
    <h2>{t('event-setup-forecast')}</h2>
    <label class="row nowrap label">
      {t('event-setup-players-at-start')}
      <input type="number" min="2" max="500" placeholder={String(usual)} bind:value={expected} />
    </label>
  </div>
  {#if forecast.error}
    <p class="notice warning">{forecast.error}</p>
  {:else if forecast.value}
    {const { players, runs, rounds, complete } = $derived(forecast.value)}
    <ol class={['plain-list chart', { outdated: !forecast.current }]} aria-label={t('event-setup-chart')}>
      {#each rounds as { round, mean, fewest, most, pairable } (round)}
        <li title={t('event-setup-bar', { round, fewest, most })}>
          <strong>{Math.round(mean)}</strong>
          <span class={['bar', { doubtful: pairable < 1 }]} style:height="{(7 * mean) / players}rem"></span>
          <span class="muted"><span class="visually-hidden">{t('event-setup-after-round')}</span> {round}</span>
        </li>
      {/each}
    </ol>
    <p class="muted small">
      {t('event-setup-chart-note', { runs })}
    </p>
    {#if !forecast.current}
      <p class="notice">{t('event-setup-simulating')}</p>
    {:else if doubtful}
      <p class="notice warning">
        {t(usesCutoffs(settings) ? 'event-setup-doubtful' : 'event-setup-doubtful-plain', {
          round: doubtful.round,
          percent: Math.round(100 * (1 - complete)),
        })}
      </p>
      {#if !settings.keep_rounds && usesCutoffs(settings)}
        <div>
          <button type="button" class="button primary" onclick={() => (settings.keep_rounds = true)}>
            {t('event-setup-keep-rounds')}
          </button>
        </div>
      {/if}
    {:else}
      <p class="notice good">{t('event-setup-pairable')}</p>
    {/if}
  {:else}
    <p class="muted">{t('event-setup-simulating')}</p>
  {/if}
</section>

<style>
  input {
    width: 6rem;
  }
  .chart {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: var(--space-2) 2px;
    font-size: 0.8rem;
    text-align: center;
  }
  .outdated .bar {
    opacity: 0.4;
  }
  li {
    display: grid;
    flex: 1 0 1.4rem;
  }
  .bar {
    margin-inline: 10%;
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--accent);
  }
  .doubtful {
    background: var(--brass);
  }
</style>

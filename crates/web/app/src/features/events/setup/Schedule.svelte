<script lang="ts">
  import type { Schema } from '../../../api/client';
  import { t } from '../../../words';
  import { hasCutoffs, type Traits } from '../formats';
  import TimeInput from '../TimeInput.svelte';
  import { periodsOf } from '../words';
  import Periods from './Periods.svelte';

  interface Props {
    rounds: Schema<'RoundPlan'>[];
    traits: Traits;
    /** Whether the cut-offs are shown. */
    cuts: boolean;
    oncuts: () => void;
  }
  let { rounds = $bindable(), traits, cuts, oncuts }: Props = $props();

  const isSession = $derived(traits.course === 'session');

  const MOVES = 60;
  const BREAK_MINUTES = 15;

  /** Each round starts when the longest game of the one before is over, and after a break. */
  function fillStarts(): void {
    let next = rounds[0]?.starts ?? 0;
    for (const round of rounds) {
      round.starts = next;
      const later = periodsOf(round).reduce((sum, { minutes }) => sum + minutes, 0);
      const minutes = 2 * (round.minutes + later + (round.increment * MOVES) / 60) + BREAK_MINUTES;
      next += Math.ceil(minutes / 5) * 5 * 60_000;
    }
  }

  const add = (): void =>
    void rounds.push({ minutes: 30, increment: 0, ...$state.snapshot(rounds.at(-1)), starts: null, cutoff: null });
</script>

<section class="panel stack">
  <h2>{isSession ? t('sheets-clock') : t('event-setup-rounds')}</h2>
  {#if cuts || (traits.course !== 'swiss' && !isSession)}
    <p class="muted small">{cuts ? t('event-setup-cut-off-hint') : t('event-setup-round-robin-hint')}</p>
  {/if}
  <div class="rounds">
    <div class="round label" aria-hidden="true">
      <span></span><span class="starts">{t('sheets-start')}</span><span>{t('event-setup-minutes')}</span><span>
        {t('event-setup-increment')}
      </span>
      {#if cuts}<span>{t('sheets-cut-off')}</span>{/if}
    </div>
    {#each isSession ? rounds.slice(0, 1) : rounds as round, index (index)}
      {const name = $derived(t('events-round-number', { round: index + 1 }))}
      <div class="round">
        <strong>{isSession ? '' : index + 1}</strong>
        <span class="starts">
          <TimeInput label={t('event-setup-start-of', { round: name })} bind:value={round.starts} />
        </span>
        <input
          type="number"
          required
          min="1"
          max="1440"
          aria-label={t('event-setup-minutes-of', { round: name })}
          bind:value={round.minutes}
        />
        <input
          type="number"
          required
          min="0"
          max="600"
          aria-label={t('event-setup-increment-of', { round: name })}
          bind:value={round.increment}
        />
        {#if cuts && index < rounds.length - 1}
          <input
            type="number"
            min="0"
            step="0.5"
            placeholder={t('event-setup-no-cut-off')}
            aria-label={t('event-setup-cut-off-of', { round: name })}
            bind:value={round.cutoff}
          />
        {/if}
      </div>
    {/each}
  </div>
  {#if !isSession}<div class="row">
      <button type="button" class="button small" disabled={rounds.length >= 200} onclick={add}>
        {t('event-setup-add-round')}
      </button>
      <button type="button" class="button small" disabled={rounds.length < 2} onclick={() => rounds.pop()}>
        {t('event-setup-remove-round')}
      </button>
      <button type="button" class="button small" disabled={!rounds[0]?.starts} onclick={fillStarts}>
        {t('event-setup-fill-starts')}
      </button>
      {#if hasCutoffs(traits) && !cuts}
        <button type="button" class="button small quiet" onclick={oncuts}>{t('sheets-cut-off')}…</button>
      {/if}
    </div>
    <Periods bind:rounds />{/if}
</section>

<style>
  .round {
    display: grid;
    grid-template-columns: 1.5rem 2fr repeat(3, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding-block: 0.15rem;
  }
  .round :global(input) {
    min-height: 2.25rem;
    padding-block: 0;
  }
  @media (width < 40rem) {
    .round {
      grid-template-columns: 1.5rem repeat(3, 1fr);
      padding-block: var(--space-2);
      border-bottom: 1px solid var(--line);
    }
    .starts {
      grid-area: 2 / 2 / 3 / -1;
    }
    .label .starts {
      display: none;
    }
  }
</style>

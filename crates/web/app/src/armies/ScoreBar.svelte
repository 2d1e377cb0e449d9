<!-- @component An army's share of the points in some games, with its error bar where that is known. -->
<script lang="ts">
  import { t } from '../words';
  import Marked from '../words/Marked.svelte';
  import { gamesIn, NEAR_EVEN, percent, shareOf, type Results, type Tally } from './balance';

  /** `tally` stands in for the count of games between two armies. */
  let { army, score, tally }: { army: string; score: Results & Partial<Tally>; tally?: string } = $props();
  const { wins, draws, losses, low, high } = $derived(score);
  const mean = $derived(shareOf(score));
</script>

<div class="score">
  <p><Marked code="armies-score" data={{ army, percent: percent(mean), games: gamesIn(score) }} /></p>
  <div class={['scale', { even: score.even ?? Math.abs(mean - 0.5) <= NEAR_EVEN }]}>
    {#if low !== undefined && high !== undefined}
      <span class="interval" style:left="{low * 100}%" style:right="{100 - high * 100}%"></span>
    {/if}
    <span class="mean" style:left="{mean * 100}%"></span>
  </div>
  <p class="muted small">
    {tally ?? t('armies-tally', { wins, draws, losses })}
    {#if low !== undefined && high !== undefined}{t('armies-likely', { low: percent(low), high: percent(high) })}{/if}
  </p>
</div>

<style>
  .scale {
    --tone: var(--warning);
    position: relative;
    height: 0.5rem;
    margin: var(--space-2) 0.4rem;
    border-radius: 1rem;
    background: var(--line);
  }
  .even {
    --tone: var(--accent);
  }
  .scale::before,
  span {
    position: absolute;
    border-radius: 1rem;
  }
  .scale::before {
    content: '';
    inset: -0.3rem calc(50% - 1px);
    background: var(--muted);
  }
  .interval {
    inset-block: 0;
    background: var(--tone);
    opacity: 0.5;
  }
  .mean {
    inset-block: -0.2rem;
    width: 0.9rem;
    margin-left: -0.45rem;
    background: var(--tone);
  }
</style>

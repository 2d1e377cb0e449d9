<!-- @component An army's share of the points in some games, with its error bar. -->
<script lang="ts">
  import { plural } from '../lib/format';
  import { percent, type Tally } from './balance';

  let { army, score }: { army: string; score: Tally } = $props();
  const { games, wins, draws, losses, mean, low, high, even } = $derived(score);
</script>

<div class="score">
  <p><strong>{army} scores {percent(mean)}%</strong> in {plural(games, 'game')}</p>
  <div class={['scale', { even }]}>
    <span class="interval" style:left="{low * 100}%" style:right="{100 - high * 100}%"></span>
    <span class="mean" style:left="{mean * 100}%"></span>
  </div>
  <p class="muted small">
    {wins} won, {draws} drawn, {losses} lost. Its true score is very likely {percent(low)} to {percent(high)}%.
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

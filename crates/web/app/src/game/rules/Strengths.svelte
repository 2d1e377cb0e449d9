<!-- @component Two armies' strengths by the source's formula. -->
<script lang="ts">
  import { sideName } from '../../board/sides';
  import { SIDES } from '../../board/types';
  import { t } from '../../words';
  import type { Description } from '../types';

  let { armies }: { armies: Description['armies'] } = $props();
</script>

<div class="stack tight" role="group" aria-label={t('strengths-label')}>
  <div class="row spread nowrap">
    {#each SIDES as side (side)}
      <span class={side}>
        <span class="label">{sideName(side)}</span><br />
        <strong>{armies[side].title} <span class="numeric">{armies[side].strength.total}</span></strong>
      </span>
    {/each}
  </div>
  <div class="scale">
    {#each SIDES as side (side)}<span class={side} style:flex-grow={armies[side].strength.total || 1}></span>{/each}
  </div>
  <p class="muted small">{t('strengths-formula')}</p>
</div>

<style>
  .row .black {
    text-align: right;
  }
  .scale {
    display: flex;
    height: 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    overflow: hidden;
  }
  .scale .white {
    background: #fffdf6;
  }
  .scale .black {
    background: #23272b;
  }
</style>

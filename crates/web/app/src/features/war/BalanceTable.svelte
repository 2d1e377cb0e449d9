<!-- @component Every built-in army against every other, on the pure terms. -->
<script lang="ts">
  import { NEAR_EVEN, percent, shareOf } from '../../armies/balance';
  import type { Listed } from '../../armies/catalogue';
  import { t } from '../../words';

  let { armies }: { armies: readonly Listed[] } = $props();
</script>

<section class="stack tight" aria-label={t('war-table')}>
  <h2>{t('war-table')}</h2>
  <p class="muted small">{t('war-table-about')}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="table-scroll" tabindex="0" role="group" aria-label={t('war-table')}>
    <table>
      <thead>
        <tr>
          <td></td>
          {#each armies as { id, draft } (id)}<th scope="col"><span>{draft.title}</span></th>{/each}
          <th scope="col"><span>{t('armies-strength')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each armies as army (army.id)}
          <tr>
            <th scope="row">{army.draft.title}</th>
            {#each armies as enemy (enemy.id)}
              {const score = $derived(army.scores[enemy.id])}
              {#if score}
                {const share = $derived(shareOf(score))}
                <td class={Math.abs(share - 0.5) <= NEAR_EVEN ? 'even' : share > 0.5 ? 'wins' : 'loses'}>
                  {percent(share)}
                </td>
              {:else}
                <td></td>
              {/if}
            {/each}
            <td class="muted">{army.strength}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  table {
    width: 100%;
    min-width: 34rem;
    border-spacing: 2px;
    table-layout: fixed;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  thead td {
    width: 7rem;
  }
  thead th {
    color: var(--muted);
    font-size: 0.8rem;
    vertical-align: bottom;
  }
  th {
    font-weight: 600;
  }
  tbody th {
    text-align: left;
  }
  tbody td {
    height: 2rem;
    border-radius: 0.3rem;
  }
  .wins {
    background: var(--sunken);
    font-weight: 700;
  }
  .loses {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .even {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  thead span {
    writing-mode: sideways-lr;
  }
</style>

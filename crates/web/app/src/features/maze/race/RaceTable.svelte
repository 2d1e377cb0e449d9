<script lang="ts">
  import { clockFace } from '../../../lib/format';
  import { t } from '../../../words';
  import type { Race } from './race.svelte';

  let { racers, you }: { racers: Race['racers']; you?: string } = $props();
</script>

<section class="panel stack tight" aria-label={t('mazes-race-table')}>
  {#if racers.length === 0}
    <p class="muted">{t('mazes-race-nobody')}</p>
  {:else}
    <table class="table">
      <thead>
        <tr>
          <th class="slim">{t('maze-daily-rank')}</th>
          <th>{t('common-name')}</th>
          <th class="numeric">{t('maze-daily-turns')}</th>
          <th class="numeric">{t('mazes-race-time')}</th>
        </tr>
      </thead>
      <tbody>
        {#each racers as { id, name, turns, helped, took_ms }, place (id)}
          <tr class={{ highlight: id === you }}>
            <td>{turns === null ? '' : place + 1}</td>
            <td class="person">
              <bdi>{name ?? t('maze-daily-anonymous')}</bdi>
              {#if id === you}<span class="badge">{t('maze-daily-you')}</span>{/if}
              {#if helped}<span class="badge warning">{t('maze-daily-with-help')}</span>{/if}
            </td>
            <td class="numeric">{turns ?? '…'}</td>
            <td class="numeric">{took_ms === null ? '' : clockFace(took_ms)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

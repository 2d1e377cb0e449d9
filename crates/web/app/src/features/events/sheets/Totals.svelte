<!-- @component What follows from the players' results: the standings of teams or of clubs, or the prize list. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import { t } from '../../../words';
  import { liveTables } from '../standings.svelte';
  import { score } from '../../../lib/format';
  import { seriesOf } from '../words';

  let { event, name, section }: { event: LiveEvent; name: 'teams' | 'clubs' | 'prizes'; section: number } = $props();

  const all = liveTables(untrack(() => event));
  const tables = $derived(all.value?.[section]);
  const { settings, stage } = $derived(event.page);
  /** Both scores have a column anyway. */
  const isShown = ({ tiebreak }: { tiebreak: string }): boolean => !/^(MPvGP|[MG]?PTS)/.test(tiebreak);
</script>

{#if all.error}<p class="notice warning">{all.error}</p>{/if}
{#if !tables}
  {#if !all.error}<Spinner />{/if}
{:else if name === 'teams'}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that a keyboard can scroll it) -->
  <div class="table-scroll" role="region" aria-label={t('formats-teams')} tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th class="slim">{t('sheets-rank')}</th>
          <th>{t('formats-team')}</th>
          <th class="numeric">{t('formats-match-points')}</th>
          <th class="numeric">{t('formats-game-points')}</th>
          {#each tables.teams[0]?.tiebreaks.filter(isShown) ?? [] as { tiebreak }, place (place)}
            <th class="numeric" translate="no">{tiebreak}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each tables.teams as line, row (line.no)}
          {const tied = $derived([row - 1, row + 1].some((other) => tables.teams[other]?.rank === line.rank))}
          <tr>
            <td>{line.rank}{tied ? '=' : ''}</td>
            <th class="person">{line.name}</th>
            <td class="numeric"><strong>{score(line.match_points)}</strong></td>
            <td class="numeric">{score(line.game_points)}</td>
            {#each line.tiebreaks.filter(isShown) as { value, sum }, place (place)}
              <td class="numeric" title={sum}>{score(value)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="muted small">{t('formats-teams-key')}</p>
{:else if name === 'clubs'}
  <table class="table">
    <thead>
      <tr>
        <th class="slim">{t('sheets-rank')}</th>
        <th>{t('sheets-club')}</th>
        <th class="numeric">{t('events-points-column')}</th>
      </tr>
    </thead>
    <tbody>
      {#each tables.clubs as club (club.name)}
        <tr>
          <td>{club.rank}</td>
          <th class="person">
            {club.name}
            <span class="muted small detail">{seriesOf(club.players.map((no) => event.name(no)))}</span>
          </th>
          <td class="numeric"><strong>{score(club.points)}</strong></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted small">{t('formats-clubs-key', { count: settings.best_of_club })}</p>
{:else}
  <table class="table">
    <thead><tr><th>{t('formats-prize')}</th><th>{t('common-name')}</th></tr></thead>
    <tbody>
      {#each tables.prizes as prize, place (place)}
        <tr>
          <th class="person">{prize.title}</th>
          <td class="person">
            {(event.page.format.teams && prize.category === null ? prize.name : event.name(prize.winner)) || '–'}
            {#if prize.level_with.length}
              <span class="small detail level">{t('formats-level-with', { names: seriesOf(prize.level_with) })}</span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted small">
    {t('formats-prizes-key')}
    {settings.sections.length > 1 ? t('formats-prizes-by-section') : ''}
    {stage === 'finished' ? '' : t('formats-prizes-so-far')}
  </p>
{/if}

<style>
  .detail {
    display: block;
    font-weight: 400;
  }
  .level {
    color: var(--warning);
  }
</style>

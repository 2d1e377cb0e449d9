<!-- @component The standings of an arena or a simul, with what each game has brought. -->
<script lang="ts">
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import { score } from '../../../lib/format';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import Status from '../Status.svelte';

  interface Props {
    event: LiveEvent;
    section: number;
    /** Only its players are shown, with their ranks among everybody. */
    category?: number;
    /** The reader's own number. */
    own?: number;
  }
  let { event, section, category, own }: Props = $props();

  const { settings, sheets, stage } = $derived(event.page);
  const host = $derived(settings.system === 'simul' ? event.player(settings.simul.host) : undefined);
  const lines = $derived(
    sheets.flatMap((sheet) => {
      const player = event.player(sheet.no);
      const isShown = player?.section === section && (category === undefined || player.categories.includes(category));
      return isShown ? [{ ...sheet, player }] : [];
    }),
  );
  const drawn = new Gradual(() => lines);
  const others = $derived(lines.reduce((sum, { player }) => sum + (player === host ? 0 : player.points), 0));
  const running = $derived(event.latest?.boards.filter(({ result }) => !result) ?? []);
  const win = $derived(settings.scoring.win ?? 1);
</script>

{#if host && stage !== 'registration'}
  <p class="notice info">
    <strong>{t('session-simul-score', { host: host.name, own: score(host.points), others: score(others) })}</strong>
  </p>
{/if}
<table class="table" aria-label={t('events-standings')}>
  <thead>
    <tr>
      <th class="slim">{t('sheets-rank')}</th><th>{t('common-name')}</th><th class="sheet">{t('session-scores')}</th>
      <th class="numeric slim">{t('events-points-column')}</th>
    </tr>
  </thead>
  <tbody>
    {#each drawn.rows as { no, rank, scores, player } (no)}
      {const board = $derived(running.find(({ white, black }) => no === white || no === black))}
      <tr class={{ own: no === own }}>
        <td>{stage === 'registration' ? '' : rank}</td>
        <th class="person">
          {event.name(no)}
          {#if player === host}
            <span class="badge info">{t('session-host')}</span>
          {:else if board?.game}
            <a class="badge good no-print" href="/game/{event.id}-{board.game}">{t('session-playing')}</a>
          {:else if board}
            <span class="badge good">{t('events-board-number', { board: board.board })}</span>
          {:else if player.status !== 'withdrawn'}
            <Status {player} />
          {:else if stage !== 'finished'}
            <span class="badge">{t('session-on-a-break')}</span>
          {/if}
        </th>
        <td class="sheet small">
          {#each scores as points, index (index)}
            <span class={{ muted: points === 0, doubled: points > win }}>{score(points)}</span><wbr />
          {/each}
        </td>
        <td class="numeric"><strong>{score(player.points)}</strong></td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted small">
  {t('formats-ranked-session')}
  {settings.system === 'arena' && settings.arena.streaks ? t('session-streaks-hint') : ''}
</p>

<style>
  .own {
    background: var(--accent-soft);
  }
  .table .sheet {
    text-align: right;
  }
  .sheet span {
    margin-left: 0.3em;
    font-variant-numeric: tabular-nums;
  }
  .doubled {
    color: var(--accent);
    font-weight: 800;
  }
</style>

<script lang="ts">
  import type { Schema } from '../../../api/client';
  import { t } from '../../../words';
  import { score } from '../../../lib/format';
  import { statusInWords } from '../words';
  import type { Desk } from './desk.svelte';

  let { desk, impact }: { desk: Desk; impact: Schema<'EventImpact'> } = $props();

  const direct = $derived(
    impact.players.filter(({ before, after }) => before.points !== after.points || before.status !== after.status),
  );
  const others = $derived(impact.players.length - direct.length);
  const PARTS: [string, (placing: Schema<'Placing'>) => string][] = [
    [t('events-points-column'), ({ points }) => score(points)],
    [t('desk-tiebreak'), ({ tiebreaks }) => tiebreaks.join(' / ')],
    [t('sheets-rank'), ({ rank }) => String(rank)],
    [t('desk-status'), ({ status }) => statusInWords(status)],
  ];
  const seated = (players: number[]): string =>
    players.length === 1
      ? t('desk-with-bye', { name: desk.name(players[0]) })
      : players.map((no) => desk.name(no)).join(' – ') || t('desk-empty-board');
</script>

<section class="notice stack tight" aria-label={t('desk-impact')}>
  <h3>{t('desk-impact')}</h3>
  <ul>
    {#each direct as { no, before, after } (no)}
      {const changes = $derived(PARTS.filter(([, part]) => part(before) !== part(after)))}
      <li>
        <strong>{desk.name(no)}:</strong>
        {changes.map(([name, part]) => `${name} ${part(before)} → ${part(after)}`).join(', ')}
      </li>
    {:else}
      <li>{t('desk-impact-nobody')}</li>
    {/each}
    {#if others}<li>{t('desk-impact-others', { count: others })}</li>{/if}
    {#each impact.boards as { board, before, after } (board)}
      <li><strong>{t('desk-impact-board', { board })}</strong> {seated(before)} → {seated(after)}</li>
    {:else}
      <li>{t('desk-impact-no-boards')}</li>
    {/each}
  </ul>
</section>

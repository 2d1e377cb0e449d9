<script lang="ts">
  import type { Schema } from '../../../api/client';
  import { plural } from '../../../lib/format';
  import { score, STATUSES } from '../words';
  import type { Desk } from './desk.svelte';

  let { desk, impact }: { desk: Desk; impact: Schema<'EventImpact'> } = $props();

  const direct = $derived(
    impact.players.filter(({ before, after }) => before.points !== after.points || before.status !== after.status),
  );
  const others = $derived(impact.players.length - direct.length);
  const PARTS: [string, (placing: Schema<'Placing'>) => string][] = [
    ['Points', ({ points }) => score(points)],
    ['Tie-break', ({ tiebreaks }) => tiebreaks.join(' / ')],
    ['Rank', ({ rank }) => String(rank)],
    ['Status', ({ status }) => STATUSES[status]],
  ];
  const seated = (players: number[]): string =>
    players.length === 1 ? `${desk.name(players[0])} (bye)` : players.map((no) => desk.name(no)).join(' – ') || 'empty';
</script>

<section class="notice stack tight" aria-label="What changes">
  <h3>What changes</h3>
  <ul>
    {#each direct as { no, before, after } (no)}
      {const changes = $derived(PARTS.filter(([, part]) => part(before) !== part(after)))}
      <li>
        <strong>{desk.name(no)}:</strong>
        {changes.map(([name, part]) => `${name.toLowerCase()} ${part(before)} → ${part(after)}`).join(', ')}
      </li>
    {:else}
      <li>Nobody's points or status.</li>
    {/each}
    {#if others}<li>The tie-breaks of {plural(others, 'other player')}.</li>{/if}
    {#each impact.boards as { board, before, after } (board)}
      <li><strong>Board {board}:</strong> {seated(before)} → {seated(after)}</li>
    {:else}
      <li>No board changes.</li>
    {/each}
  </ul>
</section>

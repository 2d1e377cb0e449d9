<script lang="ts">
  import { moment } from '../../../lib/format';
  import type { Round } from '../api';
  import type { LiveEvent } from '../feed.svelte';
  import { matches, RESULTS } from '../words';

  let { event, round, search = '' }: { event: LiveEvent; round: Round; search?: string } = $props();

  const boards = $derived(
    round.boards.filter(({ white, black }) => [white, black].some((no) => matches(event.name(no), search))),
  );
</script>

<table class="table">
  <thead><tr><th>Board</th><th>White</th><th class="result">Result</th><th>Black</th></tr></thead>
  <tbody>
    {#each boards as { board, white, black, result, game, starts } (board)}
      <tr>
        <th>{black ? board : ''}</th>
        <td>{event.name(white)}</td>
        <td class="result">
          <strong>{result ? RESULTS[result] : ''}</strong>
          {#if black && !result && starts !== round.starts}<span class="small">at {moment(starts)}</span>{/if}
          {#if game}<a class="small no-print" href="/game/{event.id}-{game}">{result ? 'Replay' : 'Watch'}</a>{/if}
        </td>
        <td>{black ? event.name(black) : 'Bye'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  th:first-child {
    width: 3.5rem;
  }
  .table .result {
    width: 5rem;
    text-align: center;
  }
</style>

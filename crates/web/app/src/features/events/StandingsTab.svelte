<script lang="ts">
  import download from 'art:icon/download';
  import printer from 'art:icon/printer';
  import Choice from '../../ui/Choice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { LiveEvent } from './feed.svelte';
  import Standings from './sheets/Standings.svelte';

  let { event }: { event: LiveEvent } = $props();

  let sheet = $state<'standings' | 'crosstable'>('standings');
  const hasGames = $derived(event.page.rounds.some((round) => round.boards.some((board) => board.game)));
  const files = $derived([
    ['CSV', `csv/${sheet}`],
    ['Games as CSV', 'csv/games'],
    ['TRF', 'trf'],
    ['TRF16', 'trf?edition=2016'],
    ...(hasGames ? [['PGN', 'pgn']] : []),
  ]);
</script>

<div class="row spread">
  <Choice
    label="Show"
    options={[
      { value: 'standings', label: 'Standings' },
      { value: 'crosstable', label: 'Crosstable' },
    ]}
    bind:value={sheet}
  />
  <div class="row">
    <a class="button small" href="/events/{event.id}/print/{sheet}"><Icon art={printer} />Print</a>
    {#each files as [label, path] (path)}
      <a class="button small" href="/api/events/{event.id}/{path}" download><Icon art={download} />{label}</a>
    {/each}
  </div>
</div>
<Standings {event} cross={sheet === 'crosstable'} />

<style>
  .spread {
    align-items: flex-end;
  }
</style>

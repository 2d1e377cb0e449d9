<script lang="ts">
  import { moment } from '../../../lib/format';
  import RoundPicker from '../RoundPicker.svelte';
  import { matches } from '../words';
  import BoardRow from './BoardRow.svelte';
  import type { Desk } from './desk.svelte';
  import Draft from './Draft.svelte';
  import SlipEntry from './SlipEntry.svelte';

  let { desk }: { desk: Desk } = $props();

  const count = $derived(desk.page.rounds.length);
  let number = $derived(count);
  let search = $state('');
  let onlyOpen = $state(false);
  const round = $derived(desk.page.rounds[number - 1]);
  const isCurrent = $derived(number === count && desk.page.stage === 'playing');
  const boards = $derived(
    (isCurrent && onlyOpen ? desk.unfinished : (round?.boards ?? [])).filter(
      (board) => !board.disputed && (search.trim() === String(board.board) || matches(desk.names(board), search)),
    ),
  );
</script>

{#if desk.staff.draft}
  <Draft {desk} draft={desk.staff.draft} />
  {#if round}<h2>Earlier rounds</h2>{/if}
{/if}
{#if round}
  {#if isCurrent && desk.disputed.length}
    <section class="notice warning" aria-label="Disputed results">
      <h3>Disputed</h3>
      <ul class="plain-list">
        {#each desk.disputed as board (board.board)}<BoardRow {desk} {round} {board} isCurrent />{/each}
      </ul>
    </section>
  {/if}
  {#if isCurrent && desk.games.some(({ online }) => !online)}<SlipEntry {desk} />{/if}
  <div class="row">
    <RoundPicker {count} bind:round={number} />
    <input
      class="search"
      type="search"
      placeholder="Name or board"
      aria-label="Find a name or a board"
      bind:value={search}
    />
    {#if isCurrent}
      <button class="button" aria-pressed={onlyOpen} onclick={() => (onlyOpen = !onlyOpen)}>
        Unfinished ({desk.unfinished.length})
      </button>
    {/if}
    <span class="muted small">Start {moment(round.starts)}</span>
  </div>
  <ul class="plain-list" aria-label="Boards">
    {#each boards as board (board.board)}<BoardRow {desk} {round} {board} {isCurrent} />{/each}
  </ul>
{/if}

<style>
  .search {
    flex: 1 1 8rem;
    width: auto;
  }
</style>

<script lang="ts">
  import { moment } from '../../../lib/format';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import { boardGroups, gamesOf } from '../formats';
  import RoundPicker from '../RoundPicker.svelte';
  import { matches } from '../../../lib/names';
  import BoardRow from './BoardRow.svelte';
  import type { Desk } from './desk.svelte';
  import Draft from './Draft.svelte';
  import MatchHead from './MatchHead.svelte';
  import SlipEntry from './SlipEntry.svelte';
  import { SteadyRows } from './steady.svelte';

  let { desk }: { desk: Desk } = $props();

  const count = $derived(desk.page.rounds.length);
  const number = $derived(Math.min(desk.shown, count));
  let search = $state('');
  const round = $derived(desk.page.rounds[number - 1]);
  const isCurrent = $derived(number === desk.page.round && desk.page.stage === 'playing');
  const isOpen = $derived(desk.isOpen(number));
  const hasRounds = $derived(desk.page.format.course !== 'session');
  const only = $derived(isCurrent ? desk.only : undefined);
  const wanted = $derived(
    (only ? desk[only] : (round?.boards ?? [])).filter(
      (board) => search.trim() === String(board.board) || matches(desk.names(board), search),
    ),
  );
  const rows = new SteadyRows(
    () => `${number} ${only} ${search}`,
    () => [...wanted].sort((one, other) => +!!other.disputed - +!!one.disputed).map(({ board }) => board),
  );
  const byNumber = $derived(new Map(round?.boards.map((board) => [board.board, board])));
  const boards = $derived(rows.keys.flatMap((key) => byNumber.get(key) ?? []));
  const drawn = new Gradual(() => boards);
</script>

{#if desk.staff.draft}
  <Draft {desk} draft={desk.staff.draft} />
  {#if round}<h2>{t('desk-earlier-rounds')}</h2>{/if}
{/if}
{#if round}
  {#if isOpen && gamesOf(round).some(({ online }) => !online)}<SlipEntry {desk} {round} />{/if}
  <div class="row">
    {#if hasRounds}<RoundPicker {count} bind:round={() => number, (round) => (desk.shown = round)} />{/if}
    <input
      class="search"
      type="search"
      placeholder={t('desk-name-or-board')}
      aria-label={t('desk-find-name-or-board')}
      bind:value={search}
    />
    {#if number <= desk.page.round}
      <span class="muted small">{t('desk-round-start', { time: moment(round.starts) })}</span>
    {/if}
    {#if isOpen && desk.arbitrates && hasRounds}
      <button class="button small" onclick={() => (desk.dialog = { kind: 'seat', round: number })}>
        {t('desk-by-hand')}
      </button>
    {/if}
  </div>
  {#if isCurrent}
    <div class="filters">
      {#each ['unfinished', 'disputed'] as const as kind (kind)}
        <button
          class={['button small', { unseen: kind === 'disputed' && only !== kind && !desk.disputed.length }]}
          aria-pressed={only === kind}
          onclick={() => (desk.only = only === kind ? undefined : kind)}
        >
          {t(`desk-only-${kind}`, { count: desk[kind].length })}
        </button>
      {/each}
      {#if only}
        <button class="button small" disabled={boards.length === wanted.length} onclick={() => rows.freshen()}>
          {t('desk-hide-done')}
        </button>
      {/if}
    </div>
  {/if}
  {#each boardGroups(desk, round, drawn.rows) as { key, section, match, boards: played } (key)}
    {#if section}<h2>{section}</h2>{/if}
    <div>
      {#if match}<MatchHead {desk} round={number} {match} {isOpen} />{/if}
      {#if played.length}
        <ul class="plain-list" aria-label={t('desk-boards')}>
          {#each played as board (board.board)}<BoardRow {desk} {round} {board} />{/each}
        </ul>
      {/if}
    </div>
  {/each}
{/if}

<style>
  .search {
    flex: 1 1 8rem;
    width: auto;
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
    max-width: 28rem;
  }
  /* It keeps its place, so that a dispute moves nothing under a finger. */
  .unseen {
    visibility: hidden;
  }
  .filters .button {
    padding-inline: 0;
    font-size: 0.875rem;
  }
</style>

<script lang="ts">
  import { moment } from '../../../lib/format';
  import type { Desk } from './desk.svelte';
  import Log from './Log.svelte';
  import Orders from './Orders.svelte';
  import QuickForm from './QuickForm.svelte';

  let { desk }: { desk: Desk } = $props();

  const observed = $derived(desk.unfinished.filter(({ observer }) => observer));
  const open = (board: number): void => void (desk.dialog = { kind: 'board', board });
</script>

<div class="split">
  <div class="stack">
    <section class="panel stack tight">
      <h2>Calls</h2>
      {#each desk.staff.calls as { id, round, board, player, reason, wants_observer, at } (id)}
        <div class="notice warning stack tight">
          <p>
            <strong>Board {board}</strong>, {moment(at)}: {desk.name(player)}
            {wants_observer ? 'asks for an observer' : 'calls'}. {reason}
          </p>
          <div class="row">
            {#if round === desk.page.rounds.length && desk.games.length}<button
                class="button small primary"
                onclick={() => open(board)}
              >
                Open board {board}
              </button>{/if}
            <button class="button small" onclick={() => desk.outbox.tell({ command: 'close-call', call: id })}>
              Dealt with
            </button>
          </div>
        </div>
      {:else}
        <p class="muted">Nobody is waiting. An arbiter comments on a game only when one of its players calls.</p>
      {/each}
    </section>
    <section class="panel stack tight">
      <h2>Unfinished boards</h2>
      <p class="muted small">
        {desk.unfinished.length
          ? 'Open one for a claim, a ruling, an observer, time or a pause.'
          : 'No game is being played.'}
      </p>
      <div class="row">
        {#each desk.unfinished as game (game.board)}
          <button
            class="button square"
            title={desk.names(game)}
            aria-label="Board {game.board}"
            onclick={() => open(game.board)}
          >
            {game.board}
          </button>
        {/each}
      </div>
      {#each observed as { board, observer } (board)}<p>{observer} observes board {board}.</p>{/each}
    </section>
  </div>
  <section class="panel stack">
    <h2>The whole hall</h2>
    {#if desk.unfinished.length}<Orders {desk} />{/if}
    <QuickForm
      {desk}
      label="An incident at no one board"
      action="Log it"
      command={(text) => ({ command: 'note', text })}
    />
    <QuickForm
      {desk}
      label="A line for every page and the projector"
      action="Announce"
      command={(text) => ({ command: 'announce', text })}
    />
    {#if desk.page.announcement}
      <p class="notice info row spread">
        {desk.page.announcement}
        <button class="button small" onclick={() => desk.outbox.tell({ command: 'announce', text: '' })}>
          Take it down
        </button>
      </p>
    {/if}
  </section>
</div>
<h2>Incidents and rulings</h2>
<Log {desk} kinds={['incident', 'ruling', 'order', 'correction']} />

<!-- @component Results by keyboard alone: the board's number, the result, Enter. -->
<script lang="ts">
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import type { Round } from '../../../api/events';
  import { gamesOf } from '../formats';
  import { readSlip, RESULTS } from '../words';
  import type { Desk } from './desk.svelte';

  let { desk, round }: { desk: Desk; round: Round } = $props();

  let typed = $state('');
  let last = $state<{ round: number; board: number; text: string }>();
  const isLastDisputed = $derived(
    last?.round === round.round && round.boards.some(({ board, disputed }) => disputed && board === last?.board),
  );
  /** Once open it stays so, or the boards would move under the tap that takes the focus away. */
  let wasUsed = $state(false);
  const slip = $derived(readSlip(typed));
  const board = $derived(gamesOf(round).find((game) => game.board === slip?.board));
  const differs = $derived(board?.result && slip?.result && board.result !== slip.result);

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    if (!board) return;
    // Enter after the number alone moves on to the result, so that a number pad is enough.
    if (!slip?.result) return void (typed = `${board.board} `);
    desk.report(round.round, board, slip.result);
    const text = t('desk-entered', {
      board: board.board,
      white: desk.name(board.white),
      result: RESULTS[slip.result],
      black: desk.name(board.black),
    });
    last = { round: round.round, board: board.board, text };
    typed = '';
  }
</script>

<form class={['panel row', { wasUsed }]} onsubmit={enter} onfocusin={() => (wasUsed = true)}>
  <label>
    <span class="label">{t('desk-slip')}</span>
    <input
      data-first
      placeholder={t('desk-slip-example')}
      autocomplete="off"
      autocapitalize="off"
      enterkeyhint="send"
      bind:value={typed}
    />
  </label>
  <div class="echo">
    <p role="status">
      {#if board}
        {desk.name(board.white)} <strong class="badge good">{slip?.result ? RESULTS[slip.result] : '?'}</strong>
        {desk.name(board.black)}
        {#if differs && board.result}<span class="badge warning">
            {t('desk-slip-differs', { result: RESULTS[board.result] })}
          </span>{/if}
      {:else if typed.trim()}
        {slip ? t('desk-slip-no-game', { board: slip.board }) : t('desk-slip-start')}
      {:else if last && isLastDisputed}
        {t('desk-slip-disputed', { board: last.board })}
      {:else}
        {last?.text}
      {/if}
    </p>
    <p class="muted small">
      <Marked code="desk-slip-keys">{#snippet key(text: string)}<kbd>{text}</kbd>{/snippet}</Marked>
    </p>
  </div>
</form>

<style>
  form {
    gap: var(--space-2) var(--space-4);
    padding-block: var(--space-3);
  }
  label {
    width: 9rem;
  }
  .echo {
    flex: 1 1 16rem;
    min-width: 0;
  }
  [role='status'] {
    min-height: 1.7em;
    font-size: 1.1rem;
  }
  strong {
    font-size: 1rem;
  }
  /* A phone has the buttons below, and little room. */
  @media (width < 40rem) {
    form:not(.wasUsed) .echo {
      display: none;
    }
    label {
      width: 100%;
    }
  }
</style>

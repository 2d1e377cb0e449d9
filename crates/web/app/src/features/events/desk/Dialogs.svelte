<script lang="ts">
  import BoardDialog from './BoardDialog.svelte';
  import ClaimDialog from './ClaimDialog.svelte';
  import CloseDialog from './CloseDialog.svelte';
  import type { Desk } from './desk.svelte';
  import LateDialog from './LateDialog.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import SheetDialog from './SheetDialog.svelte';
  import StartDialog from './StartDialog.svelte';
  import WalkInDialog from './WalkInDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  const PLAIN = {
    late: LateDialog,
    close: CloseDialog,
    sheet: SheetDialog,
    'walk-in': WalkInDialog,
    start: StartDialog,
  };
</script>

<!-- A list of one, so that a dialog keeps its own subject while it closes. -->
{#each desk.dialog ? [desk.dialog] : [] as dialog (dialog)}
  {#if dialog.kind === 'player'}
    <PlayerDialog {desk} no={dialog.no} />
  {:else if 'board' in dialog}
    {const round = $derived(dialog.kind === 'result' ? dialog.round : desk.page.rounds.length)}
    {#each desk.page.rounds[round - 1]?.boards.filter(({ board }) => board === dialog.board) ?? [] as board (`${board.white} ${board.black}`)}
      {#if dialog.kind === 'result'}
        <ResultDialog {desk} {round} {board} />
      {:else if dialog.kind === 'board'}
        <BoardDialog {desk} {board} />
      {:else}
        <ClaimDialog {desk} {board} />
      {/if}
    {/each}
  {:else}
    {const Plain = $derived(PLAIN[dialog.kind])}
    <Plain {desk} />
  {/if}
{/each}

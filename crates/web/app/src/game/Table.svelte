<!-- @component All of a live game's page but its board: players, clocks, prompts, result, controls, moves, chat and rules. -->
<script lang="ts">
  import eye from 'art:icon/eye';
  import type { Snippet } from 'svelte';
  import { opposite, type Side } from '../board/types';
  import { stayAwake } from '../lib/awake';
  import { settings } from '../lib/settings';
  import { hostedBoards } from '../person/waits.svelte';
  import ConnectionNotice from '../ui/ConnectionNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { t } from '../words';
  import About from './About.svelte';
  import Chat from './Chat.svelte';
  import Controls from './Controls.svelte';
  import MoveList from './MoveList.svelte';
  import MoveStrip from './MoveStrip.svelte';
  import OtherBoards from './OtherBoards.svelte';
  import PlayerBar from './PlayerBar.svelte';
  import Prompts from './Prompts.svelte';
  import type { Replay } from './replay.svelte';
  import ReplayButtons from './ReplayButtons.svelte';
  import Result from './Result.svelte';
  import type { GameSession } from './session.svelte';
  import { followWithSound } from './sounds.svelte';
  import Stage from './Stage.svelte';
  import { playerName } from './words';
  import Zen from './Zen.svelte';

  interface Props {
    session: GameSession;
    replay: Replay;
    /** The board's width over its height. */
    ratio?: number;
    /** The board, for the side at the bottom. */
    board: Snippet<[Side]>;
    /** What goes under a player's name. */
    player?: Snippet<[Side]>;
    /** What goes above the controls, such as a hand of cards. It too is told the side at the bottom. */
    extra?: Snippet<[Side]>;
    /** Replaces the list of moves. */
    log?: Snippet;
    rules: Snippet;
    /** Replaces the result. */
    result?: Snippet;
    /** Puts the replay's buttons next to the board, where `extra` would push them out of its sight. */
    stepsFirst?: boolean;
  }
  let { session, replay, ratio = 1, board, player, extra, log, rules, result, stepsFirst = false }: Props = $props();

  const { info, chat, moves, turn, status, present } = $derived(session.view);

  let flipped = $state(false);
  const home = $derived(session.bothSeats && !settings.turnBoard.value ? 'white' : (session.side ?? 'white'));
  const orientation = $derived(flipped ? opposite(home) : home);

  let tab = $state<'moves' | 'chat' | 'rules'>('moves');
  const heard = $derived(chat.filter(({ from }) => from !== session.side && from !== 'hall').length);
  let read = $state(0);
  $effect(() => {
    if (tab === 'chat') read = heard;
  });
  const tabs = $derived([
    { value: 'moves' as const, label: t('table-moves') },
    ...(session.bothSeats ? [] : [{ value: 'chat' as const, label: t('table-chat'), count: heard - read }]),
    { value: 'rules' as const, label: t('common-rules') },
  ]);

  const title = $derived(
    `${playerName(info.players, 'white', info.board.notation)} – ${playerName(info.players, 'black', info.board.notation)}`,
  );
  const myTurn = $derived(status === 'playing' && turn === session.side && !session.bothSeats);

  const isPlaying = $derived(status !== 'over' && session.side !== null);
  // An earlier position is never shown without the way back from it.
  const zen = $derived(isPlaying && settings.zen.value && replay.present);

  const takesDays = $derived(info.time?.white.per_move === true);
  const simul = $derived(hostedBoards.get(session.view.id.split('-')[0] ?? ''));

  // A screen that goes dark while the opponent thinks would cost the player time.
  const isOnClock = $derived(status === 'playing' && session.side !== null && info.time !== null && !takesDays);
  $effect(() => (isOnClock ? stayAwake() : undefined));

  followWithSound(
    () => session,
    () => replay,
  );
</script>

<svelte:head><title>{myTurn ? `${t('summary-your-move')} · ` : ''}{title} · chesshall</title></svelte:head>
<svelte:window onbeforeunload={(event) => session.notSent && event.preventDefault()} />

{#snippet bar(side: Side)}
  <PlayerBar {session} {side} {zen}>{@render player?.(side)}</PlayerBar>
{/snippet}
{#snippet strip()}
  <MoveStrip {moves} layout={info.board} ply={replay.ply} onpick={(ply) => (replay.ply = ply)} />
{/snippet}
{#snippet steps()}<ReplayButtons steps={replay.steps} onflip={() => (flipped = !flipped)} />{/snippet}
{#snippet orientedBoard()}{@render board(orientation)}{/snippet}

<h1 class="visually-hidden">{info.board.title}: {title}</h1>
<ConnectionNotice state={session.connection} />

{#if isPlaying}<Zen />{/if}

<Stage {ratio} {zen} board={orientedBoard} strip={log ? undefined : strip}>
  {#snippet far()}{@render bar(opposite(orientation))}{/snippet}
  {#snippet near()}{@render bar(orientation)}{/snippet}
  {#snippet actions()}
    {#if stepsFirst}{@render steps()}{/if}
    {#if result}{@render result()}{:else}<Result {session} />{/if}
    {@render extra?.(orientation)}
    <Controls {session} />
    <Prompts {session} />
    {#if session.side && (takesDays || simul)}<OtherBoards {session} {simul} />{/if}
  {/snippet}

  <div class="tabs">
    <Tabs label={t('table-about')} {tabs} bind:value={tab}>
      {#if tab === 'chat'}
        <Chat {session} />
      {:else if tab === 'rules'}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
        <div class="scroller rules" tabindex="0">
          <div class="stack"><About view={session.view} />{@render rules()}</div>
        </div>
      {:else if log}
        {@render log()}
      {:else}
        <MoveList {moves} board={info.board} {replay} />
      {/if}
    </Tabs>
    {#if !replay.present && status !== 'over'}
      <button class="button primary small return" onclick={replay.steps.last}>{t('table-back-to-game')}</button>
    {:else if present.spectators > 0}
      <span class="watchers muted small">
        <Icon art={eye} />
        {t('table-watching', { count: present.spectators })}
      </span>
    {/if}
  </div>
  {#snippet footer()}{#if !stepsFirst}{@render steps()}{/if}{/snippet}
</Stage>

<style>
  .return {
    /* Out of the flow, so that the replay's buttons stay under the finger. */
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
  }
  .tabs {
    --tabs-gap: 0;
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .tabs :global([role='tabpanel']) {
    gap: 0;
  }
  .rules {
    padding: var(--space-4);
    outline-offset: -2px;
  }
  .watchers {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }
</style>

<!-- @component The table for every game that is played with pieces alone. -->
<script lang="ts">
  import { ratioOf } from '../../game/description';
  import GameBoard from '../../game/GameBoard.svelte';
  import Material from '../../game/Material.svelte';
  import { Replay } from '../../game/replay.svelte';
  import Inspector from '../../game/rules/Inspector.svelte';
  import Rules from '../../game/rules/Rules.svelte';
  import Strengths from '../../game/rules/Strengths.svelte';
  import type { GameSession } from '../../game/session.svelte';
  import Table from '../../game/Table.svelte';
  import type { Kind } from '../../game/types';
  import GuideButton from '../../guide/GuideButton.svelte';
  import { t } from '../../words';
  import HintButtons from './HintButtons.svelte';
  import { Hints } from './hints.svelte';

  let { session }: { session: GameSession } = $props();

  const replay = new Replay(() => session.view);
  const hints = new Hints(() => session);
  const description = $derived(session.view.info.board);
  const ply = $derived(replay.ply);

  /** The tapped piece, forgotten at the next move. */
  let inspected = $derived.by((): Kind | undefined => void ply);

  function inspect(kind: Kind | undefined): void {
    // In standard chess a tap on one's own piece starts a move, and a lesson each time would only be in the way.
    inspected =
      ['chess', 'chess960', 'crazyhouse'].includes(description.name) && kind?.side === session.side ? undefined : kind;
  }
</script>

<Table {session} {replay} ratio={ratioOf(description)}>
  {#snippet board(orientation)}
    <GameBoard
      {session}
      {replay}
      {orientation}
      arrows={replay.present ? hints.arrows : []}
      ontap={(_, kind) => inspect(kind)}
    />
  {/snippet}
  {#snippet player(side)}
    {#if description.war}<span>{description.armies[side].title}</span>{/if}
    {#if session.view.points && replay.present}<span>
        {t('table-points', { points: session.view.points[side] })}
      </span>{/if}
    <Material {side} fen={replay.shown.fen} moves={replay.played} board={description} />
  {/snippet}
  {#snippet extra(orientation)}<HintButtons {hints} layout={description} /><Inspector
      bind:kind={inspected}
      board={description}
      {orientation}
    />{/snippet}
  {#snippet rules()}
    {#if description.war || description.name === 'chess'}<GuideButton topic={description.war ? 'war' : 'chess'} />{/if}
    <Rules board={description} />
    {#if description.war}<Strengths armies={description.armies} />{/if}
  {/snippet}
</Table>

<!-- @component The board, the hand and the log of a game of card chess, and once that is over its review. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '../../../api/client';
  import { readFen, squaresOf } from '../../../board/position';
  import { opposite } from '../../../board/types';
  import { ratioOf } from '../../../game/description';
  import GameBoard from '../../../game/GameBoard.svelte';
  import MoveList from '../../../game/MoveList.svelte';
  import { Replay } from '../../../game/replay.svelte';
  import Result from '../../../game/Result.svelte';
  import Inspector from '../../../game/rules/Inspector.svelte';
  import Rules from '../../../game/rules/Rules.svelte';
  import type { GameSession } from '../../../game/session.svelte';
  import Table from '../../../game/Table.svelte';
  import type { Kind, Ply } from '../../../game/types';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Card from '../Card.svelte';
  import GuideButton from '../../../guide/GuideButton.svelte';
  import { t } from '../../../words';
  import CardGrid from '../CardGrid.svelte';
  import type { Face } from '../cards';
  import HowToPlay from '../HowToPlay.svelte';
  import NextRung from '../ladder/NextRung.svelte';
  import { Review } from '../review/review.svelte';
  import ReviewPanel from '../review/ReviewPanel.svelte';
  import Sign from '../review/Sign.svelte';
  import ActiveCards from './ActiveCards.svelte';
  import Coach from './Coach.svelte';
  import type { Device } from './device.svelte';
  import EffectMarks, { describeMarks } from './EffectMarks.svelte';
  import Flash from './Flash.svelte';
  import Holdings from './Holdings.svelte';
  import LogEntry from './LogEntry.svelte';
  import OpenHands from './OpenHands.svelte';
  import { isEnd, turnRows } from './plays';
  import RankKey from './RankKey.svelte';
  import Tray from './Tray.svelte';
  import { endsAtOnce, Turn } from './turn.svelte';

  interface Props {
    session: GameSession;
    device: Device;
    record: { value?: Schema<'CardRecord'>; error: string };
    faces: Record<string, Face>;
  }
  let { session, device, record, faces }: Props = $props();

  const replay = new Replay(() => session.view);
  const review = untrack(() => new Review(session, replay, () => canReview));
  const turn = untrack(() => new Turn(session));
  const { status, moves, info, cards } = $derived(session.view);
  const ratio = $derived(ratioOf(info.board));
  const canReview: boolean = $derived(status === 'over' && moves.filter(isEnd).length >= 2);
  const rung = $derived(session.side === 'white' ? record.value?.rung : undefined);

  const aiming = $derived(replay.present && status === 'playing' && !device.covered && turn.card !== undefined);
  const preview = $derived(aiming ? turn.preview : review.instead);
  const table = $derived(replay.present ? cards?.table : (replay.played.at(-1)?.cards?.table ?? record.value?.start));
  const marked = $derived((preview?.cards?.table ?? table)?.active ?? []);
  const hasEffects = $derived(moves.some((ply) => ply.cards?.table.active.length));

  const squaresIn = (ply: Ply | undefined): string[] => (ply?.cards?.card ? ply.cards.squares : squaresOf(ply?.move));
  /** The latest that did anything on the board. */
  const lastPlay = $derived(replay.played.findLast((ply) => !isEnd(ply) && squaresIn(ply).length > 0));
  const overrides = $derived({
    ...(!session.pending && { lastMove: squaresIn(review.instead ?? lastPlay) }),
    ...((aiming || device.covered) && { moves: [], side: null }),
    ...(aiming && { targets: turn.targets, chosen: turn.picked, lastMove: [], oncancel: () => turn.select(null) }),
    ...(preview && { position: readFen(preview.fen, info.board.kinds), check: preview.check }),
  });

  /** The enemy piece that was tapped, forgotten at the next play. */
  let inspected = $derived.by((): Kind | undefined => void replay.ply);

  function tap(kind: Kind | undefined): void {
    if (aiming) turn.pickAgain();
    else inspected = info.board.war && kind?.side !== session.side ? kind : undefined;
  }

  let reading = $state<{ face: Face; note?: string }>();
  const read = (face: Face, note?: string): void => void (reading = { face, note });
</script>

{#snippet onward()}<NextRung rung={rung ?? 1} won={session.view.outcome?.winner === 'white'} />{/snippet}

<Table {session} {replay} {ratio} stepsFirst={!session.side || status === 'over'}>
  {#snippet board(orientation)}
    <div class="felt" style:--ratio={ratio}>
      <GameBoard
        {session}
        {replay}
        {orientation}
        describe={(square) => describeMarks(marked, square)}
        ontarget={(square) => turn.pick(square)}
        ontap={(_, kind) => tap(kind)}
        {...overrides}
      >
        {#snippet over(geometry)}<EffectMarks {geometry} active={marked} />{/snippet}
      </GameBoard>
      <Flash {session} {faces} />
    </div>
  {/snippet}

  {#snippet player(side)}
    {#if table}<Holdings held={table.players[side]} />{/if}
  {/snippet}

  {#snippet result()}
    {#if review.isOpen}
      <ReviewPanel {review} board={info.board} {faces} />
    {:else}
      <Result {session} onward={rung ? onward : undefined} onreview={canReview ? () => review.open() : undefined} />
    {/if}
  {/snippet}

  {#snippet extra(orientation)}
    <div class="cards stack tight">
      <Fault text={record.error} />
      {#if record.value && table}
        {const hands = $derived(record.value.hands[review.judgedPly ?? replay.ply])}
        {#if hands}
          <OpenHands
            {hands}
            {faces}
            sides={[opposite(orientation), orientation]}
            notation={info.board.notation}
            onread={read}
          />
        {:else if session.side && status !== 'over'}
          <Coach {session} {turn} {faces} />
          <Tray {session} {turn} {device} {faces} inPlay={replay.present && status === 'playing'} onread={read} />
        {/if}
        {#if review.isOpen ? table.active.length > 0 : hasEffects}<ActiveCards
            active={table.active}
            {faces}
            onread={read}
          />{/if}
        {#if info.board.war && status !== 'over'}
          {#if inspected}<Inspector bind:kind={inspected} board={info.board} {orientation} />{/if}
          <RankKey board={info.board} near={orientation} />
        {/if}
        {#if session.side && status !== 'over'}
          <div class="small">
            <Toggle label={t('card-table-end-at-once')} bind:checked={endsAtOnce.value} />
          </div>
        {/if}
      {:else if !record.error}
        <Spinner />
      {/if}
    </div>
  {/snippet}

  {#snippet log()}
    <MoveList {moves} board={info.board} {replay} rows={turnRows(moves)}>
      {#snippet entry(ply)}<LogEntry {ply} board={info.board} face={faces[ply.cards?.card ?? '']} /><Sign
          judgement={review.verdictOn(ply)?.judgement}
        />{/snippet}
    </MoveList>
  {/snippet}

  {#snippet rules()}
    <GuideButton topic="cards" label={t('card-table-guide-button')} />
    <HowToPlay />
    {#if info.board.war}<Rules board={info.board} />{/if}
    <h3>{t('card-table-set')}</h3>
    <CardGrid faces={Object.values(faces)} />
  {/snippet}
</Table>

{#if reading}
  <Dialog title={reading.face.name} onclose={() => (reading = undefined)}>
    <div class="reading"><Card face={reading.face} /></div>
    {#if reading.note}<p>{reading.note}</p>{/if}
  </Dialog>
{/if}

<style>
  .felt {
    position: relative;
  }
  /* On a short phone the board gives up a little, so that the hand and the end of the turn stay in sight. */
  @media (max-width: 40rem) {
    .felt {
      max-width: max(300px, (100svh - var(--header-height) - 18.25rem) * var(--ratio));
      margin-inline: auto;
    }
  }
  .cards {
    margin-bottom: var(--space-2);
  }
  .reading {
    width: min(15rem, 100%);
    margin-inline: auto;
  }
</style>

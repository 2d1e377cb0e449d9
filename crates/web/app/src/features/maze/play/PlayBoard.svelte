<script lang="ts">
  import { parseMove } from '../../../board/position';
  import { capitalise } from '../../../lib/format';
  import Dialog from '../../../ui/Dialog.svelte';
  import { t } from '../../../words';
  import MazeBoard from '../../../maze/MazeBoard.svelte';
  import { squareOf } from './aim';
  import type { Controller } from './controller.svelte';

  let { controller }: { controller: Controller } = $props();
  const { run, aim, remark, choosing, choices } = $derived(controller);
  const hint = $derived(remark?.hint);
  const chosen = $derived(aim.piece && !run.solved ? controller.squareOf(aim.piece) : undefined);

  const tapEnd = (move: string): void => void controller.tap(parseMove(move)?.to ?? '');

  /** Runs before the board sees the press, so that any piece can be dragged without being tapped first. */
  function pickUp({ target }: PointerEvent): void {
    const square = target instanceof Element && target.closest('[data-place]')?.getAttribute('data-place');
    if (square) controller.touch(square);
  }
</script>

<div role="presentation" onpointerdowncapture={pickUp}>
  <MazeBoard
    rows={run.puzzle.rows}
    turns={run.turns}
    waiting={choosing ? aim.piece : undefined}
    side={run.legal ? undefined : 'white'}
    moves={controller.drags}
    premove={[...new Set(controller.early.flatMap(({ square }) => square ?? []))]}
    targets={controller.targets}
    chosen={chosen ? [chosen] : []}
    faults={remark?.square ? [remark.square] : []}
    lastMove={hint ? [squareOf(hint)] : []}
    arrows={hint?.from && hint.to && hint.from !== hint.to ? [{ from: hint.from, to: hint.to }] : []}
    onmove={tapEnd}
    onrefuse={tapEnd}
    ontarget={(square) => controller.tap(square)}
    ontap={(square, piece) => square && (piece ? controller.touch(square) : controller.tap(square))}
  />
</div>

{#if choices.length > 0}
  <Dialog title={t('mazes-which')} onclose={() => (controller.choices = [])}>
    <div class="stack tight">
      {#each choices as turn (turn.text)}
        <button class="button" onclick={() => controller.play(turn)}>{capitalise(turn.words)}</button>
      {/each}
    </div>
  </Dialog>
{/if}

<!-- @component A board to play on, of any size. It knows no rules: it offers the moves that it is given. It fills its parent's width. -->
<script lang="ts" generics="Kind extends Piece">
  import { t } from '../words';
  import Arrows from './Arrows.svelte';
  import Cells from './Cells.svelte';
  import { contains, Geometry } from './geometry';
  import { BoardInput } from './input.svelte';
  import { asAlgebraic } from './keyboard';
  import Marks from './Marks.svelte';
  import PieceShape from './pieces/PieceShape.svelte';
  import PocketLayer from './PocketLayer.svelte';
  import { layPockets, POCKET, type Slot } from './pockets';
  import { pointer } from './pointer';
  import { castlingSquare, isPass, parseMove, promoted } from './position';
  import PromotionChooser from './PromotionChooser.svelte';
  import type { BoardProps } from './props';
  import { NO_RIM, rimOf } from './rim';
  import Scene from './Scene.svelte';
  import { moveSentence, pieceName, selectionSentence, series, squareLabel } from './speech';
  import { Tracker } from './tracking';
  import type { Arrow, Piece, Point, Square } from './types';

  let props: BoardProps<Kind> = $props();
  const NO_TARGETS: readonly Square[] = [];
  const { layout, position, orientation = 'white', side, targets = NO_TARGETS } = $derived(props);

  const geometry = $derived(new Geometry(layout.files, layout.ranks, orientation));
  const rim = $derived(props.coordinates === false ? NO_RIM : rimOf(layout.notation));
  const pockets = $derived(layPockets(geometry, props.hands ?? [], position.hand ?? [], rim));
  /** Always the same list where there are none, so that nothing is worked out again from it after a move. */
  const NO_SLOTS: Slot<Kind>[] = [];
  const slots = $derived(pockets.length > 0 ? pockets.flatMap((pocket) => pocket.slots) : NO_SLOTS);
  const top = $derived(-rim.top - (pockets.some((pocket) => pocket.side !== orientation) ? POCKET : 0));
  const height = $derived(rim.top + geometry.height + rim.bottom + pockets.length * POCKET);
  const moves = $derived((props.moves ?? []).flatMap((text) => (isPass(text) ? [] : (parseMove(text) ?? []))));

  const slotAt = (place: string): Slot<Kind> | undefined => slots.find((slot) => slot.place === place);
  const pieceAt = (place: string): Kind | undefined => position.pieces[place] ?? slotAt(place)?.piece;
  const placeAt = (point: Point): string | undefined =>
    geometry.squareAt(point) ?? slots.find((slot) => contains(slot.box, point))?.place;

  function origin(place: string): string | undefined {
    const piece = pieceAt(place);
    if (!piece || targets.includes(place)) return undefined;
    // A card may let a player move a piece that is not their own.
    if (piece.side !== side && !moves.some((move) => move.from === place)) return undefined;
    return slotAt(place) ? `${piece.code}@` : place;
  }

  const tracker = new Tracker<Kind>();
  const input = new BoardInput({
    moves: () => moves,
    origin,
    meant: (from, to) => castlingSquare(position, from, to),
    play(move, dragged) {
      if (dragged) tracker.place(move.to);
      props.onmove?.(move.text);
    },
    refuse(from, to) {
      if (!slotAt(to) && !targets.includes(to)) props.onrefuse?.(from + to);
    },
    tap(place) {
      if (targets.includes(place)) props.ontarget?.(place);
      else props.ontap?.(slotAt(place) ? null : place, pieceAt(place));
    },
  });
  const { selected, destinations, choices } = $derived(input);
  const held = $derived(selected === null ? undefined : pieceAt(selected));
  const hovered = $derived(input.pointer && geometry.squareAt(input.pointer));

  function cancel(): void {
    input.cancel();
    props.oncancel?.();
  }

  /** Arrows that the user drew with the secondary button. The next move or press wipes them. */
  let sketches = $derived.by((): Arrow[] => (void position, []));
  let pressedOn: Square | undefined;
  let sweeping = false;

  const gestures = pointer({
    down(point, secondary) {
      const place = placeAt(point);
      pressedOn = geometry.squareAt(point);
      sweeping = !secondary && props.onsweep !== undefined;
      if (secondary || props.drawing) {
        if (selected || props.premove?.length) pressedOn = undefined;
        return cancel();
      }
      sketches = [];
      if (sweeping && pressedOn) props.onsweep?.(pressedOn);
      else if (place) input.press(place, point);
    },
    move(point) {
      const square = geometry.squareAt(point);
      if (sweeping && square && square !== pressedOn) props.onsweep?.((pressedOn = square));
      input.drag(point);
    },
    up(point, secondary) {
      const from = pressedOn;
      const to = geometry.squareAt(point);
      if (!secondary && !props.drawing) return input.release(placeAt(point));
      if (from && to && props.ondraw) return props.ondraw(from, to);
      const others = sketches.filter((arrow) => arrow.from !== from || arrow.to !== to);
      if (from && to) sketches = others.length < sketches.length ? others : [...others, { from, to }];
    },
    cancel: () => input.interrupt(),
    claims: () => input.holding || sweeping || props.drawing === true,
  });

  const rows = $derived.by(() => {
    const row = (near: boolean): string[] =>
      slots.filter((slot) => (slot.piece.side === orientation) === near).map((slot) => slot.place);
    return [row(false), ...geometry.rows, row(true)].filter((places) => places.length > 0);
  });

  function noteOn(place: string): string {
    const offer = destinations.includes(place) ? t('board-move-here') : targets.includes(place) && t('board-target');
    return series([props.describe?.(place), offer]);
  }

  function labelOf(place: string, piece: Kind | undefined, note: string): string {
    const slot = slotAt(place);
    if (slot) return t('board-in-hand', { piece: pieceName(slot.piece, layout.notation), count: slot.count });
    return series([squareLabel(place, piece, layout, orientation), note]);
  }
</script>

<div class={['board', { premoving: props.premoving, dragging: input.pointer }]}>
  <svg viewBox="0 {top} {geometry.width + rim.right} {height}" role="none" {@attach gestures}>
    <g aria-hidden="true">
      {#each pockets as pocket (pocket.side)}
        <PocketLayer {pocket} far={pocket.side !== orientation} {selected} />
      {/each}
      <Scene scene={{ coordinates: true, ...props }} {geometry} {tracker} lifted={input.pointer && selected}>
        <Marks {geometry} mark="unsent" squares={props.unsent ?? []} />
        <Marks {geometry} mark="premove" squares={props.premove ?? []} />
        <Marks {geometry} mark="selected" squares={selected && !slotAt(selected) ? [selected] : (props.chosen ?? [])} />
        <Marks {geometry} mark="hover" squares={destinations.filter((square) => square === hovered)} />
        <Marks {geometry} mark="target" squares={targets} />
      </Scene>
      <Marks {geometry} mark="dot" squares={destinations.filter((square) => !position.pieces[square])} />
      <Marks {geometry} mark="ring" squares={destinations.filter((square) => position.pieces[square])} />
      <Arrows {geometry} arrows={sketches} />
      {#if input.pointer && held}
        <g transform="translate({input.pointer.x} {input.pointer.y}) scale(1.15)">
          {#if props.drawPiece}
            {@render props.drawPiece(held)}
          {:else}
            <PieceShape piece={held} far={held.side !== orientation} />
          {/if}
        </g>
      {/if}
    </g>
    <Cells
      label={props.label ?? t('board-name')}
      {rows}
      first={props.cursor}
      {selected}
      {pieceAt}
      {noteOn}
      {labelOf}
      boxOf={(place) => slotAt(place)?.box ?? geometry.box(place)}
      isActive={(place) => origin(place) !== undefined || destinations.includes(place) || targets.includes(place)}
      meaningOf={(key) => asAlgebraic(key, layout, orientation)}
      onactivate={(place) => (props.onsweep && !slotAt(place) ? props.onsweep(place) : input.activate(place))}
      oncancel={cancel}
    />
  </svg>

  {#if held && choices.length > 0}
    <PromotionChooser
      options={choices.map((move) => ({
        piece: promoted(held, move.suffix, layout.kinds ?? []),
        choose: () => input.choose(move),
      }))}
      oncancel={() => input.cancel()}
    />
  {/if}

  <p class="visually-hidden" role="status">
    <!-- Where nobody drops, one marked square is a hint or a card's target. -->
    {#if props.lastMove && (props.lastMove.length > 1 || props.hands?.length)}
      {moveSentence(props.lastMove, position, Boolean(props.check), layout, orientation)}
    {/if}
  </p>
  <p class="visually-hidden" role="status">
    {#if held}{selectionSentence(held, destinations, layout, orientation)}{/if}
  </p>
</div>

<style>
  .board {
    --destination: rgb(20 95 40 / 58%);
    position: relative;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .premoving {
    --destination: rgb(40 70 150 / 50%);
  }
  svg {
    display: block;
    width: 100%;
    border-radius: 6px;
    touch-action: manipulation;
  }
  .dragging :global([data-place]) {
    cursor: grabbing;
  }
</style>

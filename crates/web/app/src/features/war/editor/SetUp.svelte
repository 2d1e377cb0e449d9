<!-- @component The editor's tab for the home board: its size, its zones, and where the pieces start. -->
<script lang="ts">
  import eraser from 'art:icon/eraser';
  import { untrack } from 'svelte';
  import { homeOf, pieceOf, squaresIn, ZONES, type Zone } from '../../../armies/draft';
  import Board from '../../../board/Board.svelte';
  import Diagram from '../../../board/Diagram.svelte';
  import { CELL } from '../../../board/geometry';
  import { readFen } from '../../../board/position';
  import type { Square } from '../../../board/types';
  import { capitalise } from '../../../lib/format';
  import Choice from '../../../ui/Choice.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import type { Editor } from './editor.svelte';
  import { place, resize, toggleZone } from './edits';
  import EnemyPicker from './EnemyPicker.svelte';
  import Faults from './Faults.svelte';
  import NumberField from './NumberField.svelte';
  import Swaps from './Swaps.svelte';
  import PieceButton from '../../../board/pieces/PieceButton.svelte';
  import { t } from '../../../words';

  let { editor }: { editor: Editor } = $props();

  const draft = $derived(editor.draft);
  const check = $derived(editor.check.value);

  /** What a tap puts on a square. A piece is the one selected in the editor. */
  let tool = $state<'piece' | 'eraser' | Zone>('piece');

  let severalRoyals = $state(
    untrack(() => draft.pieces.some(({ royal, start }) => royal && squaresIn(start).length > 1)),
  );

  function tap(square: Square | null): void {
    if (!square) return;
    if (tool === 'eraser') place(draft, square, null);
    else if (tool === 'piece') place(draft, square, editor.piece?.letter ?? null, severalRoyals);
    else toggleZone(draft, tool, square);
  }

  const instruction = $derived.by(() => {
    if (tool === 'eraser') return t('war-editor-erase-hint');
    return t('war-editor-place-hint', {
      thing: tool === 'piece' ? (editor.piece?.name ?? '') : t(`war-editor-zone-${tool}`),
    });
  });
</script>

<div class="row" role="group" aria-label={t('war-editor-what-to-place')}>
  {#each draft.pieces as piece, index (index)}
    <PieceButton
      piece={pieceOf(piece)}
      pressed={tool === 'piece' && piece === editor.piece}
      onclick={() => {
        tool = 'piece';
        editor.selected = index;
      }}
    />
  {/each}
  <button
    class="button square"
    aria-label={t('war-editor-eraser')}
    aria-pressed={tool === 'eraser'}
    onclick={() => (tool = 'eraser')}
  >
    <Icon art={eraser} />
  </button>
</div>

<div class="split">
  <div class="stack tight">
    <p class="label">{instruction}</p>
    <Board
      label={t('war-editor-set-up')}
      {...homeOf(draft)}
      faults={check?.faults.flatMap(({ squares }) => squares)}
      ontap={tap}
    >
      {#snippet over({ width, ranks })}
        {const height = $derived(Math.ceil(ranks / 2) * CELL)}
        <rect {width} {height} fill="#23271f" opacity="0.28" />
        <text x={width / 2} y={CELL * 1.1} text-anchor="middle" font-size="36" font-weight="700" fill="#fff">
          {t('war-editor-enemy-half')}
        </text>
      {/snippet}
    </Board>
    <div class="row" role="group" aria-label={t('war-editor-zones')}>
      {#each Object.keys(ZONES) as Zone[] as zone (zone)}
        <button class="button small grow" aria-pressed={tool === zone} onclick={() => (tool = zone)}>
          {capitalise(t(`war-editor-zone-${zone}`))}
        </button>
      {/each}
    </div>
  </div>

  <div class="stack">
    <Toggle
      label={t('war-editor-several-royals')}
      hint={t('war-editor-several-royals-hint')}
      bind:checked={severalRoyals}
    />
    <div class="row nowrap">
      <NumberField
        label={t('war-editor-files')}
        from={4}
        to={16}
        bind:value={() => draft.files, (files) => resize(draft, files, draft.ranks)}
      />
      <NumberField
        label={t('war-editor-ranks')}
        from={4}
        to={16}
        bind:value={() => draft.ranks, (ranks) => resize(draft, draft.files, ranks)}
      />
      <NumberField
        label={t('war-editor-river')}
        from={0}
        to={draft.ranks - 1}
        name={(rank) => (rank ? t('war-editor-river-after', { rank }) : t('war-editor-no-river'))}
        bind:value={
          () => draft.zones?.river ?? 0, (rank) => (draft.zones = { ...draft.zones, river: rank || undefined })
        }
      />
    </div>
    <Choice
      label={t('war-editor-look')}
      columns={3}
      options={[
        { value: 'checkered', label: t('war-editor-chequered') },
        { value: 'grid', label: t('war-editor-plain') },
        { value: 'lines', label: t('war-editor-lines') },
      ]}
      bind:value={() => draft.surface ?? 'checkered', (surface) => (draft.surface = surface)}
    />
    <Swaps bind:draft={editor.draft} />
    <div class="row"><EnemyPicker {editor} /></div>
    {#if check?.board}
      {const board = $derived(check.board)}
      <figure class="stack tight">
        <Diagram layout={board} position={readFen(board.start, board.kinds)} label={board.title} />
        <figcaption class="muted small">{t('war-editor-meet', { files: board.files, ranks: board.ranks })}</figcaption>
      </figure>
    {:else}
      <Faults {editor} />
    {/if}
  </div>
</div>

<style>
  figure {
    align-self: center;
    width: min(100%, 16rem);
    text-align: center;
  }
</style>

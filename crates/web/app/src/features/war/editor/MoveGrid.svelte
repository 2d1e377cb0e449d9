<!-- @component Defines a piece's moves by taps on the squares around it. -->
<script lang="ts">
  import { pieceOf } from '../../../armies/draft';
  import Board from '../../../board/Board.svelte';
  import { squareName, squareParts } from '../../../board/geometry';
  import type { Square } from '../../../board/types';
  import { radiusFor, spotsOf } from '../../../game/rules/marks';
  import MoveLayer from '../../../game/rules/MoveLayer.svelte';
  import MoveSign from '../../../game/rules/MoveSign.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import BetzaField from './BetzaField.svelte';
  import { marksOf, Painter, type Brush } from './brush';
  import type { Editor } from './editor.svelte';
  import { setMovement } from './edits';
  import RegionField from './RegionField.svelte';

  let { editor }: { editor: Editor } = $props();

  const WAYS = [
    { value: 'leap', label: t('war-editor-leap'), hint: t('war-editor-leap-hint') },
    { value: 'slide', label: t('war-editor-slide'), hint: t('war-editor-slide-hint') },
    { value: 'walk', label: t('war-editor-walk'), hint: t('war-editor-walk-hint') },
    { value: 'hop', label: t('war-editor-hop'), hint: t('war-editor-hop-hint') },
    { value: 'ride', label: t('war-editor-ride'), hint: t('war-editor-ride-hint') },
    { value: 'short-hop', label: t('war-editor-short-hop'), hint: t('war-editor-short-hop-hint') },
    { value: 'lake-jump', label: t('war-editor-lake'), hint: t('war-editor-lake-hint') },
  ] as const;
  const SIGNS = [
    { moves: true, captures: true, words: t('war-editor-sign-both') },
    { moves: true, captures: false, words: t('war-editor-sign-moves') },
    { moves: false, captures: true, words: t('war-editor-sign-captures') },
  ];

  const { draft, piece } = $derived(editor);
  const brush = $state<Brush>({ type: 'leap', mirror: 'all', only: undefined });
  const way = $derived(brush.rides ? 'ride' : brush.type);
  function chooseWay(chosen: typeof way): void {
    brush.rides = chosen === 'ride';
    brush.type = chosen === 'ride' ? 'slide' : chosen;
  }
  const painter = new Painter();
  let large = $state(false);

  const marks = $derived(marksOf(piece?.moves ?? []));
  const radius = $derived(large || radiusFor(marks) > 4 ? 7 : 4);
  const centre = $derived(squareName(radius, radius));
  const spots = $derived(marks.flatMap((mark) => spotsOf(mark, radius)));
  const kind = $derived(
    editor.check.value?.board?.kinds.find(({ side, code }) => side === 'white' && code === piece?.letter),
  );

  function offsetOf(square: Square): [number, number] {
    const { file, rank } = squareParts(square);
    return [file - radius, rank - radius];
  }

  function tap(square: Square | null): void {
    if (!piece || !square || square === centre) return;
    const moves = painter.tap(piece.moves, offsetOf(square), brush, radius);
    if (moves) piece.moves = moves;
    else toast(t('war-editor-cannot-end', { way: brush.type.replace('short-', '') }));
  }

  function describe(square: Square): string {
    const [right, forward] = offsetOf(square);
    const here = spots.filter((spot) => spot.right === right && spot.forward === forward);
    const words = here.map(
      ({ mark }) => SIGNS.find((sign) => sign.moves === mark.moves && sign.captures === mark.captures)?.words,
    );
    const across = t(right < 0 ? 'war-editor-to-left' : 'war-editor-to-right', { count: Math.abs(right) });
    const along = t(forward < 0 ? 'war-editor-to-back' : 'war-editor-to-front', { count: Math.abs(forward) });
    return [across, along, ...words].join(', ');
  }
</script>

{#if piece}
  <div class="split">
    <div class="stack tight">
      <p class="label">{t('war-editor-grid-hint')}</p>
      <Board
        label={t('war-editor-moves-of', { piece: piece.name })}
        layout={{ files: 2 * radius + 1, ranks: 2 * radius + 1, surface: 'grid' }}
        position={{ pieces: { [centre]: pieceOf(piece) } }}
        coordinates={false}
        cursor={centre}
        {describe}
        ontap={tap}
      >
        {#snippet under(geometry)}<g transform={geometry.at(centre)}><MoveLayer {marks} {radius} /></g>{/snippet}
      </Board>
      <div class="row muted small">
        {#each SIGNS as { moves, captures, words } (words)}
          <span><svg viewBox="-40 -40 80 80" aria-hidden="true"><MoveSign {moves} {captures} /></svg> {words}</span>
        {/each}
      </div>
    </div>

    <div class="stack">
      <Choice
        label={t('war-editor-how')}
        options={WAYS.filter(({ value }) => value !== 'lake-jump' || draft.zones?.lakes?.length)}
        hint={WAYS.find(({ value }) => value === way)?.hint}
        bind:value={() => way, chooseWay}
      />
      <Choice
        label={t('war-editor-what-for')}
        columns={4}
        options={[
          { value: undefined, label: t('war-editor-both') },
          { value: 'move', label: t('war-editor-moving') },
          { value: 'capture', label: t('war-editor-capturing') },
          { value: 'check', label: t('war-editor-checking') },
        ]}
        bind:value={brush.only}
      />
      <Choice
        label={t('war-editor-directions')}
        columns={3}
        options={[
          { value: 'all', label: t('war-editor-all-round') },
          { value: 'sideways', label: t('war-editor-sideways') },
          { value: 'none', label: t('war-editor-just-one') },
        ]}
        bind:value={brush.mirror}
      />
      <RegionField label={t('war-editor-where-from')} {draft} bind:value={brush.from} />
      {#if draft.zones?.palace?.length || brush.palace_lines}
        <Toggle
          label={t('war-editor-palace-lines')}
          bind:checked={() => brush.palace_lines ?? false, (on) => (brush.palace_lines = on)}
        />
      {/if}
      <Toggle label={t('war-editor-larger-grid')} bind:checked={large} />
      <p class="notice small" role="status">
        {piece.moves.length > 0 ? (kind?.moves.join(' ') ?? '…') : t('war-editor-no-moves')}
      </p>
      <BetzaField text={kind?.betza ?? ''} onread={(movement) => setMovement(piece, movement)} />
      <button class="button" disabled={piece.moves.length === 0} onclick={() => (piece.moves = [])}>
        {t('war-editor-clear-moves')}
      </button>
    </div>
  </div>
{/if}

<style>
  svg {
    width: 1.2em;
    border-radius: 3px;
    background: var(--board-plain);
    vertical-align: -0.25em;
  }
</style>

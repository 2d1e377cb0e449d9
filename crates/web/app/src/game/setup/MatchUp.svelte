<!-- @component A game before it starts: its board with what the terms change, its rules, and a handicap of removed pieces. -->
<script lang="ts">
  import eraser from 'art:icon/eraser';
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { aspectRatio } from '../../board/pockets';
  import PieceShape from '../../board/pieces/PieceShape.svelte';
  import { readFen } from '../../board/position';
  import type { Side, Square } from '../../board/types';
  import { toggled } from '../../lib/lists';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';
  import Inspector from '../rules/Inspector.svelte';
  import Rules from '../rules/Rules.svelte';
  import Strengths from '../rules/Strengths.svelte';
  import type { Description, Kind } from '../types';

  interface Props {
    board: Description;
    fen?: string;
    orientation?: Side;
    /** Squares of the usual start whose pieces are left out. */
    removed?: Square[];
    /** Lets the user change them. */
    onremove?: (removed: Square[]) => void;
    children?: Snippet;
  }
  let { board, fen = board.start, orientation = 'white', removed = [], onremove, children }: Props = $props();

  const title = $derived(board.title);
  let inspected = $derived.by((): Kind | undefined => void title);
  let removing = $state(false);

  const whole = $derived(readFen(board.start, board.kinds).pieces);
  const pure = $derived(readFen(board.whole, board.kinds).pieces);
  const reinforced = $derived(Object.keys(whole).filter((square) => whole[square] !== pure[square]));
  // The terms and the handicap can name one square, until the board of a new choice has come.
  const gone = $derived([...new Set([...Object.keys(pure).filter((square) => !whole[square]), ...removed])]);
  const removable = $derived(Object.keys(whole).filter((square) => !whole[square]?.royal));
</script>

<section class="panel stack" aria-label={t('new-game-match-up')}>
  <h2>{title}</h2>
  {@render children?.()}
  {#if board.shuffled}<p class="notice info small">{t('new-game-shuffled')}</p>{/if}
  <div class="stack tight">
    <div class="board" style:--ratio={aspectRatio(board)}>
      <Board
        layout={board}
        position={readFen(fen, board.kinds)}
        {orientation}
        label={t('new-game-first-position')}
        targets={removing && onremove ? removable : []}
        describe={(square) =>
          gone.includes(square) ? t('new-game-removed') : reinforced.includes(square) ? t('new-game-added') : undefined}
        ontarget={(square) => onremove?.(toggled(removed, square))}
        ontap={(_, kind) => (inspected = kind)}
      >
        {#snippet over(geometry)}
          {#each reinforced as square (square)}
            <g transform="{geometry.at(square)} translate(32 -32)">
              <circle r="16" fill="#1f6b52" />
              <path d="M-9 0h18M0-9v18" stroke="#fff" stroke-width="5" />
            </g>
          {/each}
          {#each gone as square (square)}
            {const piece = $derived(whole[square] ?? pure[square])}
            <g transform={geometry.at(square)}>
              {#if piece}<g opacity="0.25"><PieceShape {piece} far={piece.side !== orientation} /></g>{/if}
              <path d="M-26-26 26 26M26-26-26 26" stroke="#b3261e" stroke-width="8" stroke-linecap="round" />
            </g>
          {/each}
        {/snippet}
      </Board>
    </div>
    <div class="row spread nowrap">
      <p class="muted small">
        {#if removed.length > 0}<strong>{t('new-game-removed-count', { count: removed.length })}</strong>{/if}
        {removing ? t('new-game-tap-to-remove') : t('new-game-tap-to-see')}
      </p>
      {#if onremove && !board.shuffled}
        <button type="button" class="button small" aria-pressed={removing} onclick={() => (removing = !removing)}>
          <Icon art={eraser} />{t('new-game-handicap')}
        </button>
      {/if}
    </div>
    <Inspector bind:kind={inspected} {board} {orientation} />
  </div>
  <Rules {board} />
  {#if board.war}<Strengths armies={board.armies} />{/if}
</section>

<style>
  .board {
    width: min(100%, 28rem * var(--ratio));
    margin-inline: auto;
  }
  button {
    flex: none;
  }
</style>

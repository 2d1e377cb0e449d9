<!-- @component One side's material: its surplus where the armies are alike, and else what it has captured. -->
<script lang="ts">
  import PieceIcon from '../board/pieces/PieceIcon.svelte';
  import { kindOf, readFen } from '../board/position';
  import { theSide } from '../board/sides';
  import type { Side } from '../board/types';
  import { t } from '../words';
  import { surplusOf, type Surplus } from './material';
  import type { Description, Kind, Ply } from './types';

  interface Props {
    side: Side;
    fen: string;
    /** Those that led to the position. */
    moves: readonly Ply[];
    board: Description;
  }
  let { side, fen, moves, board }: Props = $props();

  const { kinds, notation, war } = $derived(board);

  function captured(): Surplus<Kind> {
    const taken = moves.map((ply) => (ply.side === side && ply.captured ? kindOf(ply.captured, kinds) : null));
    const counts = kinds.map((kind) => ({ kind, count: taken.filter((other) => other === kind).length }));
    return { pieces: counts.filter(({ count }) => count) };
  }

  const { pieces, lead } = $derived(war ? captured() : surplusOf(side, readFen(fen, kinds), kinds));
</script>

<!-- Where pieces are dropped, the pocket shows it. -->
{#if pieces.length > 0 && !board.armies[side].drops}
  <span
    class="material"
    role="group"
    aria-label={t(war ? 'table-captured-by' : 'table-ahead', { side: theSide(side, notation) })}
  >
    <span class="pieces">
      {#each pieces as { kind, count } (kind)}
        <PieceIcon piece={kind} size="1.2rem" {notation} label />{#if count > 1}<small>{count}</small>{/if}
      {/each}
    </span>
    {#if lead}<strong class="small numeric">+{lead}</strong>{/if}
  </span>
{/if}

<style>
  .material {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }
  .pieces {
    display: inline-flex;
    align-items: flex-end;
    padding-inline: 0.2rem;
    border-radius: 0.3rem;
    background: var(--piece-ground);
    color: var(--text);
    --piece-halo: transparent;
  }
  small {
    margin-right: 0.2rem;
    font-size: 0.75rem;
    line-height: 1.2;
  }
</style>

<!-- @component Which pieces of each army have which rank, since that is how the cards name them. -->
<script lang="ts">
  import PieceShape from '../../../board/pieces/PieceShape.svelte';
  import { opposite, type Side } from '../../../board/types';
  import type { Description, Kind } from '../../../game/types';
  import { stored } from '../../../lib/storage.svelte';
  import { t } from '../../../words';

  let { board, near }: { board: Description; near: Side } = $props();

  const unfolded = stored('cards.rankKey', true);
  const own = $derived(board.kinds.filter(({ turncoat, code }) => !turncoat && !code.startsWith('+')));
  const ranks = $derived([...new Map(own.map(({ rank, rank_name }) => [rank, rank_name]))].sort(([a], [b]) => a - b));
  const sides = $derived(board.armies.white.name === board.armies.black.name ? [near] : [opposite(near), near]);
  const kindsOf = (side: Side, rank: number): Kind[] => own.filter((kind) => kind.side === side && kind.rank === rank);
</script>

<details class="small" bind:open={unfolded.value}>
  <summary>{t('card-table-ranks')}</summary>
  <dl>
    {#each ranks as [rank, name] (rank)}
      <div>
        <dt>{name}</dt>
        {#each sides as side (side)}
          <dd>
            {#each kindsOf(side, rank) as piece (piece.code)}
              <svg viewBox="-50 -50 100 100" role="img" aria-label={piece.name}><PieceShape {piece} far={false} /></svg>
            {/each}
          </dd>
        {/each}
      </div>
    {/each}
  </dl>
</details>

<style>
  summary {
    min-height: 0;
    padding-block: 0;
  }
  dl {
    display: flex;
    justify-content: space-between;
    gap: 2px;
    margin: var(--space-1) 0 0;
    overflow-x: auto;
  }
  dl > div {
    flex: auto;
    padding: 2px;
    border-radius: var(--radius);
    background: light-dark(var(--sunken), #4b4d45);
    text-align: center;
  }
  dt {
    font-size: 0.7rem;
    font-weight: 600;
  }
  dd {
    display: flex;
    justify-content: center;
    height: 1.6rem;
    margin: 0;
  }
  svg {
    width: 1.6rem;
  }
</style>

<!-- @component Each side's errors and accuracy. A count leads to the next error of its kind. -->
<script lang="ts">
  import { sideKey, sideName } from '../../board/sides';
  import { SIDES, type Layout, type Side } from '../../board/types';
  import { t } from '../../words';
  import { JUDGEMENTS, type Judgement } from '../words';
  import { accuracy, type Judged } from './findings';

  interface Props {
    layout: Layout;
    moves: readonly Judged[];
    /** How many of the moves have been played. */
    ply: number;
    onpick: (ply: number) => void;
  }
  let { layout, moves, ply, onpick }: Props = $props();

  const kinds = Object.keys(JUDGEMENTS) as Judgement[];

  /** The plies after which a side's moves of one kind stand on the board. */
  function marked(side: Side, kind: Judgement): number[] {
    return moves.flatMap((node, index) => (node.side === side && node.verdict?.judgement === kind ? [index + 1] : []));
  }
</script>

<table class="small">
  <thead>
    <tr>
      <td></td>
      {#each kinds as kind (kind)}<th scope="col">{t(`study-column-${kind}`)}</th>{/each}
      <th scope="col">{t('study-accuracy')}</th>
    </tr>
  </thead>
  <tbody>
    {#each SIDES as side (side)}
      <tr>
        <th scope="row">{sideName(side, layout.notation)}</th>
        {#each kinds as kind (kind)}
          {const plies = $derived(marked(side, kind))}
          <td>
            {#if plies.length > 0}
              <button
                style:background={JUDGEMENTS[kind].colour}
                aria-label={t(`study-next-${kind}`, {
                  count: plies.length,
                  side: sideKey(side, layout.notation),
                })}
                onclick={() => onpick(plies.find((at) => at > ply) ?? plies[0] ?? 0)}
              >
                {plies.length}
              </button>
            {:else}
              <span class="muted">0</span>
            {/if}
          </td>
        {/each}
        {const share = $derived(accuracy(moves, side))}
        <td class="numeric">{share === undefined ? '–' : t('study-per-cent', { number: share })}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    text-align: center;
  }
  tbody tr {
    height: 1.7rem;
  }
  thead th {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
  }
  tbody th {
    text-align: left;
  }
  td button {
    min-width: 2.5rem;
    height: 1.5rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: 1rem;
    color: #fff;
    font-weight: 700;
  }
</style>

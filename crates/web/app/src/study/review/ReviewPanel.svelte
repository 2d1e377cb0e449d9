<!-- @component A review: its progress, its graph, and each side's mistakes. -->
<script lang="ts">
  import { sideKey, sideName } from '../../board/sides';
  import { SIDES, type Side } from '../../board/types';
  import { t } from '../../words';
  import { accuracy } from './findings';
  import Summary from './Summary.svelte';
  import Graph from './Graph.svelte';
  import type { Review } from './review.svelte';
  import type { Study } from '../study.svelte';
  import { JUDGEMENTS, type Judgement } from '../words';

  let { study, review, onpractise }: { study: Study; review: Review; onpractise: (side: Side) => void } = $props();

  const { moves, judged, phase, error } = $derived(review);
  const kinds = Object.keys(JUDGEMENTS) as Judgement[];
  /** In a variation, the place where it left the main line. */
  const ply = $derived(study.tree.path(study.current).filter((id, at) => study.mainLine[at] === id).length);
  const layout = $derived(study.source.layout);

  const goTo = (to: number): void => void (study.current = study.mainLine[to - 1] ?? null);

  /** The plies after which a side's moves of one kind stand on the board. */
  function marked(side: Side, kind: Judgement): number[] {
    return moves.flatMap((node, index) => (node.side === side && node.verdict?.judgement === kind ? [index + 1] : []));
  }
</script>

{#if phase !== 'stopped' || error || judged > 0}
  <section class="stack tight" aria-label={t('study-review')}>
    <Graph {layout} {moves} {ply} onpick={goTo} />
    {#if judged > 0}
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
                      onclick={() => goTo(plies.find((at) => at > ply) ?? plies[0] ?? 0)}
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
      {#if !review.unfinished}<Summary {study} {moves} {onpractise} />{/if}
    {/if}
    {#if error}
      <p class="notice warning small" role="alert">{error}</p>
    {:else if phase === 'waiting'}
      <p class="notice info small" role="status">
        {t('study-review-waits', { count: moves.length - judged })}
      </p>
    {/if}
    {#if phase !== 'stopped'}
      <div class="row nowrap small">
        <progress class="grow" max={moves.length} value={judged} aria-label={t('study-review')}></progress>
        <span class="numeric">{t('study-progress', { judged, count: moves.length })}</span>
        <button class="button small" onclick={() => review.stop()}>{t('study-stop')}</button>
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-bottom: 1px solid var(--line);
  }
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
  .notice {
    padding: var(--space-1) var(--space-2);
  }
</style>

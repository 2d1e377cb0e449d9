<!-- @component A finished review in brief: the moments that decided the game, and the way to try them again. -->
<script lang="ts">
  import { sideName } from '../../board/sides';
  import { SIDES, type Side } from '../../board/types';
  import { t } from '../../words';
  import type { Node, Study } from '../study.svelte';
  import { JUDGEMENTS, numbered } from '../words';
  import { errors, turningPoints } from './findings';

  let { study, moves, onpractise }: { study: Study; moves: Node[]; onpractise: (side: Side) => void } = $props();

  const { layout } = $derived(study.source);
  const moments = $derived(turningPoints(moves));
</script>

{#if moments.length > 0}
  <div class="row" role="group" aria-label={t('study-moments')}>
    <span class="label">{t('study-moments')}</span>
    {#each moments as ply (ply)}
      {const node = $derived(moves[ply])}
      {#if node?.verdict?.judgement}
        <button
          class="small"
          aria-pressed={study.current === study.mainLine[ply]}
          onclick={() => (study.current = study.mainLine[ply] ?? null)}
        >
          {numbered(node, moves[0], layout)}{JUDGEMENTS[node.verdict.judgement].sign}
        </button>
      {/if}
    {/each}
  </div>
  <div class="row" role="group" aria-label={t('study-find-better')}>
    <span class="label">{t('study-find-better')}</span>
    {#each SIDES.filter((side) => errors(moves, side).length > 0) as side (side)}
      <button class="small" onclick={() => onpractise(side)}>{sideName(side, layout.notation)}</button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: var(--space-1);
  }
  button {
    min-height: 1.6rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--sunken);
    font-weight: 650;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>

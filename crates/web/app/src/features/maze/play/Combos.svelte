<!-- @component A version's combos, each with what it does and whether it can be played now. -->
<script lang="ts">
  import { listOf, t } from '../../../words';
  import type { Rules } from '../api';
  import FigureIcon from '../../../maze/FigureIcon.svelte';
  import type { Controller } from './controller.svelte';

  let { controller }: { controller: Controller } = $props();
  const { run } = $derived(controller);

  function obstacle({ id, pieces }: Rules['combos'][number]): string | undefined {
    if (run.turns.some(({ combo }) => combo === id)) return t('mazes-combo-played');
    const missing = pieces.filter((piece) => !controller.squareOf(piece));
    if (missing.length > 0)
      return t('mazes-combo-needs', { pieces: listOf(missing.map((piece) => t(`mazes-piece-${piece}`))) });
    return !run.legal || run.legal.some(({ combo }) => combo === id) ? undefined : t('mazes-combo-useless');
  }
</script>

<div class={['combos', { many: run.puzzle.rules.combos.length > 4 }]} role="group" aria-label={t('mazes-combos')}>
  {#each run.puzzle.rules.combos as combo (combo.id)}
    {const why = $derived(obstacle(combo))}
    <button
      class="button"
      disabled={why !== undefined}
      aria-pressed={controller.aim.combo === combo.id}
      onclick={() => controller.pickCombo(combo.id)}
    >
      <span class="pair">
        {#each combo.pieces as name (name)}<FigureIcon {name} size="var(--figure)" />{/each}
      </span>
      <span class="small">{combo.name}<small>{why ?? (run.legal ? t('mazes-combo-price') : '…')}</small></span>
    </button>
  {/each}
</div>

<style>
  .combos {
    --figure: 1.3rem;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
  }
  .button {
    justify-content: start;
    gap: var(--space-1);
    padding-inline: var(--space-1);
    text-align: left;
  }
  .button:not(:disabled) {
    border-color: var(--accent);
  }
  .button:disabled {
    border-style: dashed;
    background: none;
    color: var(--muted);
    opacity: 1;
  }
  .pair {
    display: flex;
  }
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }
  /* Two rows at most, so that a phone shows them together with the board. */
  @media (max-width: 30rem) {
    .many {
      --figure: 1.1rem;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      grid-auto-rows: minmax(3.25rem, auto);
    }
    .many .pair {
      flex-direction: column;
    }
    .many .button {
      padding-block: 0;
      line-height: 1.05;
    }
    .many .small {
      min-width: 0;
      font-size: 0.75rem;
    }
  }
</style>

<!-- @component The pieces, each with what it would cost to use it now. -->
<script lang="ts">
  import { capitalise } from '../../../lib/format';
  import { t } from '../../../words';
  import type { PieceName } from '../api';
  import FigureIcon from '../../../maze/FigureIcon.svelte';
  import type { Controller } from './controller.svelte';

  let { controller }: { controller: Controller } = $props();
  const { pieces, combos } = $derived(controller.run.puzzle.rules);

  function terms(piece: PieceName): string | undefined {
    const square = controller.squareOf(piece);
    if (square) return t('mazes-on-square', { square });
    if (controller.choosing) return t('mazes-free');
    if (!controller.run.legal) return '…';
    const [arrival] = controller.arrivals(piece);
    return arrival && t(arrival.kind === 'switch' ? 'mazes-switch-price' : 'mazes-place-price');
  }
</script>

<div
  class={['tray', { low: combos.length > 0 }]}
  role="group"
  aria-label={t('mazes-pieces')}
  style:--count={pieces.length}
>
  {#each pieces as piece (piece)}
    {const note = $derived(terms(piece))}
    {const name = $derived(capitalise(t(`mazes-piece-${piece}`)))}
    <button
      class={['button', { unusable: !note }]}
      aria-pressed={(controller.early.findLast((tap) => tap.piece)?.piece ?? controller.aim.piece) === piece}
      aria-label="{name}, {note ?? t('mazes-not-now')}"
      onclick={() => controller.pickPiece(piece)}
    >
      <FigureIcon name={piece} size="var(--figure)" />
      <span class="small">{name} <small>{note ?? t('mazes-not-now')}</small></span>
    </button>
  {/each}
</div>

<style>
  .tray {
    --figure: 2.1rem;
    display: grid;
    grid-template-columns: repeat(var(--count), minmax(0, 1fr));
    gap: var(--space-1);
  }
  .button {
    flex-direction: column;
    gap: 0;
    padding: var(--space-1) 0;
  }
  .unusable {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }
  /* A phone needs the height for the combos. */
  @media (max-width: 30rem) {
    .low {
      --figure: 1.5rem;
    }
    .low .button {
      flex-flow: row wrap;
      text-align: left;
    }
  }
</style>

<!-- @component The colour that a finger draws arrows and rings in. -->
<script lang="ts">
  import { t } from '../words';
  import type { Colour } from './comment';

  let { pen = $bindable() }: { pen: Colour | undefined } = $props();

  const PENS = [
    { colour: 'G', ink: '#15781b', name: t('study-pen-green') },
    { colour: 'R', ink: '#b3261e', name: t('study-pen-red') },
    { colour: 'B', ink: '#1f57b8', name: t('study-pen-blue') },
    { colour: 'Y', ink: '#d98a00', name: t('study-pen-yellow') },
  ] as const;
</script>

<div class="row nowrap" role="group" aria-label={t('study-draw')}>
  {#each PENS as { colour, ink, name } (colour)}
    <button class="button small square" aria-label={name} aria-pressed={pen === colour} onclick={() => (pen = colour)}>
      <span style:background={ink}></span>
    </button>
  {/each}
  <small class="grow muted">{t('study-draw-hint')}</small>
  <button class="button small" onclick={() => (pen = undefined)}>{t('study-done')}</button>
</div>

<style>
  div {
    gap: var(--space-1);
    margin-bottom: var(--space-1);
  }
  span {
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
  }
  small {
    line-height: 1.1;
  }
</style>

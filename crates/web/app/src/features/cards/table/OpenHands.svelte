<!-- @component Both hands at one moment of a finished game. -->
<script lang="ts">
  import { sideName } from '../../../board/sides';
  import type { Notation, Side } from '../../../board/types';
  import { t } from '../../../words';
  import Card from '../Card.svelte';
  import type { Face } from '../cards';

  interface Props {
    hands: Record<Side, string[]>;
    faces: Record<string, Face>;
    sides: readonly Side[];
    notation: Notation;
    onread: (face: Face) => void;
  }
  let { hands, faces, sides, notation, onread }: Props = $props();
</script>

{#each sides as side (side)}
  <div role="group" aria-label={t('card-table-hand-of', { side })}>
    <span class="muted small">{sideName(side, notation)}</span>
    {#each hands[side].flatMap((card) => faces[card] ?? []) as face, place (place)}
      <button onclick={() => onread(face)}><Card {face} /></button>
    {:else}
      <span class="muted small">{t('card-table-holds-none')}</span>
    {/each}
  </div>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 5.4rem;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  span:first-child {
    flex: 0 0 2.75rem;
  }
  button {
    flex: 0 0 3.7rem;
    padding: 0;
    border: 0;
    background: none;
  }
</style>

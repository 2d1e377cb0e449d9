<!-- @component The face-up permanents, and the instants whose effect still lasts. -->
<script lang="ts">
  import { capitalise } from '../../../lib/format';
  import Card from '../Card.svelte';
  import type { ActiveCard, Face } from '../cards';

  interface Props {
    active: readonly ActiveCard[];
    faces: Record<string, Face>;
    onread: (face: Face, note: string) => void;
  }
  let { active, faces, onread }: Props = $props();
</script>

{#if active.length > 0}
  <ul class="plain-list" aria-label="Cards in effect">
    {#each active as { card, side, ends }, index (index)}
      {const face = $derived(faces[card])}
      {#if face}
        <li>
          <button onclick={() => onread(face, `${capitalise(side)} played it. ${ends}`)}>
            <span aria-hidden="true"><Card {face} /></span>
            <span><strong>{capitalise(side)}’s {face.name}</strong> {ends}</span>
          </button>
        </li>
      {/if}
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: var(--space-1);
  }
  button {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: 100%;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: left;
  }
  /* Beside the board the column grows upwards, and the hand should stay where it is. */
  @media (min-width: 40rem) and (min-aspect-ratio: 6/5) {
    ul {
      order: -1;
    }
  }
  strong {
    display: block;
  }
</style>

<!-- @component Shows for a moment a card that somebody else has just played. Taps go through it to the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameSession } from '../../../game/session.svelte';
  import Card from '../Card.svelte';
  import type { Face } from '../cards';

  let { session, faces }: { session: GameSession; faces: Record<string, Face> } = $props();

  const { moves } = $derived(session.view);
  const alreadyPlayed = untrack(() => moves.length);
  const index = $derived(moves.findLastIndex((ply) => ply.cards?.card));
  const ply = $derived(index >= alreadyPlayed ? moves[index] : undefined);
  const face = $derived(!session.bothSeats && ply?.side !== session.side && faces[ply?.cards?.card ?? '']);
</script>

{#key index}
  {#if face}<div aria-hidden="true"><Card {face} /></div>{/if}
{/key}

<style>
  div {
    position: absolute;
    top: 2%;
    right: 2%;
    width: clamp(8.5rem, 36%, 13rem);
    visibility: hidden;
    filter: drop-shadow(0 6px 14px rgb(0 0 0 / 55%));
    pointer-events: none;
    animation: shown 2.8s ease-out;
  }
  @keyframes shown {
    0% {
      visibility: visible;
      opacity: 0;
      transform: translateY(-20%) rotate(12deg) scale(0.6);
    }
    8%,
    88% {
      opacity: 1;
      transform: rotate(3deg);
    }
    100% {
      visibility: visible;
      opacity: 0;
    }
  }
</style>

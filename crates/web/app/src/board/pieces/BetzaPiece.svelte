<script lang="ts">
  import figures from 'arts:figure/pope-crown,hexagonal-nut,kangaroo,siege-ram,rabbit,mounted-knight,crested-helmet,watchtower,log,plastic-duck';
  import ChessPiece from './ChessPiece.svelte';
  import type { FamilyProps } from './families.svelte';
  import Silhouette from './Silhouette.svelte';

  const FIGURES: Record<string, string> = {
    bede: 'pope-crown',
    waffle: 'hexagonal-nut',
    fad: 'kangaroo',
    'charging-rook': 'siege-ram',
    fibnif: 'rabbit',
    'charging-knight': 'mounted-knight',
    colonel: 'crested-helmet',
    'short-rook': 'watchtower',
    'woody-rook': 'log',
    'half-duck': 'plastic-duck',
  };
  const OF_CHESS: Record<string, string> = {
    cardinal: 'archbishop',
    chancellor: 'chancellor',
    'berolina-pawn': 'pawn',
  };

  let { name, side, ...rest }: FamilyProps = $props();
  const ofChess = $derived(OF_CHESS[name]);
</script>

{#if ofChess}
  <ChessPiece name={ofChess} {side} {...rest} />
  {#if ofChess === 'pawn'}
    <!-- The two ways in which it moves. -->
    <path d="M-10 18 0 30l10-12" fill="none" stroke={side === 'white' ? '#000' : '#fff'} stroke-width="5" />
  {/if}
{:else}
  <Silhouette art={figures[FIGURES[name] ?? '']} {side} />
{/if}

<!-- @component An opponent's picture, which is that of their first card. Until they can be played, it is their number. -->
<script lang="ts">
  import CardArt from '../CardArt.svelte';
  import type { Face } from '../cards';

  interface Props {
    face: Face | undefined;
    number: number;
    size: string;
    hidden?: boolean;
  }
  let { face, number, size, hidden = false }: Props = $props();
</script>

<span class={{ hidden }} style:--size={size} style:--hue={number * 47} aria-hidden="true">
  {#if face && !hidden}<CardArt {face} size="calc({size} * 0.66)" />{:else}{number}{/if}
</span>

<style>
  span {
    display: grid;
    flex: 0 0 var(--size);
    place-items: center;
    height: var(--size);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 35%, hsl(var(--hue) 48% 42%), hsl(var(--hue) 55% 15%));
    color: #fff8e7;
    box-shadow: inset 0 0 0 2px rgb(240 205 130 / 70%);
  }
  .hidden {
    background: var(--sunken);
    color: var(--muted);
    font-weight: 700;
    box-shadow: none;
  }
</style>

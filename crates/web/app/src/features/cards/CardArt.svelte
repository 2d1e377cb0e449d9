<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { pictureOf, type Face } from './cards';

  let { face, size }: { face: Pick<Face, 'art'>; size: string } = $props();

  const picture = $derived(pictureOf(face));
</script>

{#if typeof picture === 'string'}
  <span style:font-size="calc({size} * 0.8)" aria-hidden="true">{picture}</span>
{:else}
  <Icon art={picture} {size} />
{/if}

<style>
  span {
    line-height: 1;
    white-space: nowrap;
  }
</style>

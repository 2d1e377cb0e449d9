<script lang="ts">
  import type { Description, Ply } from '../../../game/types';
  import { t } from '../../../words';
  import CardArt from '../CardArt.svelte';
  import type { Face } from '../cards';
  import { isEnd, playText } from './plays';

  let { ply, board, face }: { ply: Ply; board: Description; face: Face | undefined } = $props();

  const play = $derived(playText(ply, board, face));

  const interrupts = $derived(face !== undefined && ply.cards?.table.turn !== ply.side);
</script>

{#if face}
  <span class="small {face.kind}">
    <CardArt {face} size="1.15em" />
    {interrupts ? t('card-table-interruption', { side: ply.side, play }) : play}
  </span>
{:else}
  <span class={{ 'muted small': isEnd(ply) }}>{play}</span>
{/if}

<style>
  .action {
    color: var(--danger);
  }
  .instant {
    color: var(--info);
  }
  .permanent {
    color: var(--accent);
  }
</style>

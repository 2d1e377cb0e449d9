<!-- @component Lets a player exchange pieces before the first move, as janggi's horse and elephant. -->
<script lang="ts">
  import swapIcon from 'art:icon/arrow-left-right';
  import { readFen } from '../board/position';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import type { GameSession } from './session.svelte';

  let { session }: { session: GameSession } = $props();

  const { you, fen, info } = $derived(session.view);
  const { pieces } = $derived(readFen(fen, info.board.kinds));
  // Black sits behind the other edge, and has the last file on the left.
  const pairs = $derived(you?.side === 'black' ? you.swaps.toReversed() : (you?.swaps ?? []));
  const names = $derived(pairs[0]?.map((square) => pieces[square]?.name ?? '').sort() ?? []);
</script>

{#if pairs.length > 0}
  <div class="notice info row">
    <span class="small">{t('table-swap', { first: names[0] ?? '', second: names[1] ?? '' })}</span>
    {#each pairs as [one = '', other = ''] (one)}
      <button class="button small" onclick={() => session.act({ type: 'swap', square: one })}>
        {one}
        <Icon art={swapIcon} label={t('table-swaps-with')} />
        {other}
      </button>
    {/each}
  </div>
{/if}

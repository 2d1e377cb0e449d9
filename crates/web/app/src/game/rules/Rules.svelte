<!-- @component A game's rules in plain words, and each of its pieces. -->
<script lang="ts">
  import { theSide } from '../../board/sides';
  import { SIDES, type Side } from '../../board/types';
  import { t } from '../../words';
  import { hasRanks } from '../description';
  import type { Description, Kind } from '../types';
  import KindCard from './KindCard.svelte';

  let { board }: { board: Description } = $props();

  const kindsOf = (side: Side): Kind[] => board.kinds.filter((kind) => kind.side === side && !kind.turncoat);
  const lessonOf = (side: Side): string => JSON.stringify(kindsOf(side).map((kind) => ({ ...kind, side: null })));
  const twins = $derived(lessonOf('white') === lessonOf('black'));
  let opened = $state<Record<string, boolean>>({});
</script>

<ul class="small" aria-label={t('common-rules')}>
  {#each board.terms as sentence (sentence)}<li><strong>{sentence}</strong></li>{/each}
  {#each board.rules as rule, index (index)}<li>{rule}</li>{/each}
</ul>
<div>
  {#each twins ? SIDES.slice(0, 1) : SIDES as side (side)}
    <details bind:open={opened[side]}>
      <summary>{twins ? t('kind-card-all') : t('kind-card-of-side', { side: theSide(side, board.notation) })}</summary>
      {#if opened[side]}
        <div class="stack">
          {#each kindsOf(side) as kind (kind.code)}
            <KindCard {kind} ranked={hasRanks(board)} />
          {/each}
        </div>
      {/if}
    </details>
  {/each}
</div>

<style>
  li + li {
    margin-top: var(--space-1);
  }
</style>

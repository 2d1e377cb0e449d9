<!-- @component One kind of piece: its name, its rank, and its moves as a diagram and in words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Diagram from '../../board/Diagram.svelte';
  import { squareName } from '../../board/geometry';
  import { capitalise } from '../../lib/format';
  import { t } from '../../words';
  import type { Kind } from '../types';
  import { radiusFor } from './marks';
  import MoveLayer from './MoveLayer.svelte';

  interface Props {
    kind: Kind;
    /** Draws the moves downwards, as they look for a piece at the top of the screen. */
    far?: boolean;
    ranked?: boolean;
    /** Leaves out what only a variant's designer needs. */
    brief?: boolean;
    children?: Snippet;
  }
  let { kind, far = false, ranked = true, brief = false, children }: Props = $props();

  const radius = $derived(radiusFor(kind.diagram));
  const centre = $derived(squareName(radius, radius));
  const marks = $derived(
    far ? kind.diagram.map((mark) => ({ ...mark, right: -mark.right, forward: -mark.forward })) : kind.diagram,
  );
</script>

<div class="kind">
  <div class="diagram">
    <Diagram
      layout={{ files: 2 * radius + 1, ranks: 2 * radius + 1, surface: 'grid' }}
      position={{ pieces: { [centre]: kind } }}
      orientation={(kind.side === 'white') === far ? 'black' : 'white'}
    >
      {#snippet under(geometry)}<g transform={geometry.at(centre)}><MoveLayer {marks} {radius} /></g>{/snippet}
    </Diagram>
  </div>
  <div class="grow small">
    <div class="row name">
      <h3>{capitalise(kind.name)}</h3>
      {#if ranked}<span class="badge">{t('kind-card-rank', { rank: kind.rank, name: kind.rank_name })}</span>{/if}
      {#if kind.power}<span class="badge good">{t('notation-power', { power: kind.power })}</span>{/if}
      {#if kind.turncoat}<span class="badge info">{t('kind-card-turncoat')}</span>{/if}
      {#if kind.betza && ranked && !brief}<code class="muted" title={t('kind-card-betza')}>{kind.betza}</code>{/if}
    </div>
    <p class="muted">{kind.moves.join(' ')}</p>
  </div>
  {@render children?.()}
</div>

<style>
  .kind {
    display: flex;
    align-items: flex-start;
    gap: var(--space-3);
  }
  .diagram {
    flex: 0 0 var(--diagram, 6.25rem);
  }
  .name {
    gap: 0 var(--space-2);
    margin-bottom: var(--space-1);
  }
</style>

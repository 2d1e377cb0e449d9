<!-- @component Steps through one imported game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { readFen, squaresOf } from '../../board/position';
  import { opposite, type Side } from '../../board/types';
  import Captured from '../../game/Captured.svelte';
  import { handsOf, ratioOf } from '../../game/description';
  import type { Steps } from '../../game/replay.svelte';
  import ReplayButtons from '../../game/ReplayButtons.svelte';
  import Inspector from '../../game/rules/Inspector.svelte';
  import { playMoveSound } from '../../game/sounds.svelte';
  import Stage from '../../game/Stage.svelte';
  import type { Description, Kind } from '../../game/types';
  import { score } from '../../game/words';
  import { capitalise, clockFace } from '../../lib/format';
  import Notation from './Notation.svelte';
  import { MoveTree, tagOf, type ImportedGame, type NodeId } from './tree';

  let { game, layout, children }: { game: ImportedGame; layout: Description; children: Snippet } = $props();

  let current = $state<NodeId>(null);
  let orientation = $state<Side>('white');
  let inspected = $derived.by((): Kind | undefined => void current);

  const tree = $derived(new MoveTree(game.nodes));
  const played = $derived(tree.path(current).flatMap((id) => game.nodes[id] ?? []));
  const shown = $derived(played.at(-1));
  const occasion = $derived(['Event', 'Site', 'Date'].flatMap((name) => tagOf(game, name) ?? []).join(' · '));

  const steps = $derived.by((): Steps => {
    const [here, [next]] = [current, tree.children(current)];
    return {
      ...(here !== null && { first: () => (current = null), back: () => (current = tree.parent(here)) }),
      ...(next !== undefined && {
        forward: () => playMoveSound(game.nodes[(current = next)]),
        last: () => (current = tree.line(next).at(-1) ?? next),
      }),
    };
  });
</script>

{#snippet player(side: Side)}
  {const clock = $derived(played.findLast((ply) => ply.side === side)?.clock_ms)}
  <div class="player row nowrap">
    <strong class="truncate">{tagOf(game, capitalise(side)) ?? capitalise(side)}</strong>
    <span class="muted small">{tagOf(game, `${capitalise(side)}Elo`)}</span>
    <span class="grow"><Captured {side} moves={layout.armies[side].drops ? [] : played} kinds={layout.kinds} /></span>
    {#if typeof clock === 'number'}<strong class="numeric">{clockFace(clock)}</strong>{/if}
  </div>
{/snippet}

<Stage ratio={ratioOf(layout)}>
  {#snippet board()}
    <Board
      {layout}
      {orientation}
      position={readFen(shown?.fen ?? game.start_fen, layout.kinds)}
      hands={handsOf(layout)}
      lastMove={squaresOf(shown?.move)}
      check={shown?.check}
      ontap={(_, kind) => (inspected = kind)}
    />
  {/snippet}
  {#snippet far()}{@render player(opposite(orientation))}{/snippet}
  {#snippet near()}{@render player(orientation)}{/snippet}
  {#snippet actions()}
    <Inspector bind:kind={inspected} {orientation} />
    {@render children()}
  {/snippet}
  {#snippet footer()}<ReplayButtons {steps} onflip={() => (orientation = opposite(orientation))} />{/snippet}

  <div class="scroller" role="group" aria-label="Moves">
    {#if occasion}<p class="muted small">{occasion}</p>{/if}
    {#if game.comment}<p class="small">{game.comment}</p>{/if}
    <Notation nodes={game.nodes} {tree} first={tree.children(null)[0]} bind:current />
    {#if game.result !== '*'}<p><strong>{score(game.result)}</strong></p>{/if}
  </div>
</Stage>

<style>
  .player {
    height: 2.75rem;
    padding-inline: var(--space-1);
  }
  .scroller {
    padding: var(--space-2) var(--space-3);
  }
  p {
    margin: var(--space-1);
  }
</style>

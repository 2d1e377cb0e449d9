<!-- @component The layers of a board's picture, from the surface up. -->
<script lang="ts" generics="Kind extends Piece">
  import type { Snippet } from 'svelte';
  import Arrows from './Arrows.svelte';
  import Coordinates from './Coordinates.svelte';
  import type { Geometry } from './geometry';
  import Marks from './Marks.svelte';
  import PieceShape from './pieces/PieceShape.svelte';
  import type { SceneProps } from './props';
  import Surface from './Surface.svelte';
  import TerrainLayer from './TerrainLayer.svelte';
  import { Tracker } from './tracking';
  import type { Piece } from './types';

  interface Props {
    scene: SceneProps<Kind>;
    geometry: Geometry;
    tracker?: Tracker<Kind>;
    /** The square whose piece is being dragged. */
    lifted?: string | null;
    /** Marks that go under the pieces. */
    children?: Snippet;
  }
  let { scene, geometry, tracker = new Tracker(), lifted, children }: Props = $props();

  const { surface, notation, terrain = [] } = $derived(scene.layout);
  const pieces = $derived(tracker.follow(scene.position.pieces));
</script>

<Surface {geometry} {surface} />
<TerrainLayer {geometry} {terrain} lines={surface === 'lines'} />
{@render scene.under?.(geometry)}
<Marks {geometry} mark="last" squares={scene.lastMove ?? []} />
<Marks {geometry} mark="fault" squares={scene.faults ?? []} />
<Marks {geometry} mark="check" squares={scene.check ? [scene.check] : []} />
{@render children?.()}

{#key geometry.orientation}
  {#each pieces as { id, square, piece } (id)}
    {const { x, y } = $derived(geometry.centre(square))}
    <g class="piece" style:transform="translate({x}px, {y}px)" opacity={square === lifted ? 0.3 : undefined}>
      {#if scene.drawPiece}
        {@render scene.drawPiece(piece)}
      {:else}
        <PieceShape {piece} far={piece.side !== geometry.orientation} />
      {/if}
    </g>
  {/each}
{/key}

{#if scene.coordinates}<Coordinates
    {geometry}
    {notation}
    large={scene.coordinates === 'large'}
    haloed={surface !== 'checkered' || scene.layout.terrain?.some(({ kind }) => kind === 'finish')}
  />{/if}
<Arrows {geometry} arrows={scene.arrows ?? []} />
{@render scene.over?.(geometry)}

<style>
  .piece {
    transition: transform 0.18s ease-out;
  }
</style>

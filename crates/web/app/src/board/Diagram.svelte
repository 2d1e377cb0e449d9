<!-- @component A board to look at and not to touch. It fills its parent's width. -->
<script lang="ts" generics="Kind extends Piece">
  import { Geometry } from './geometry';
  import type { SceneProps } from './props';
  import Scene from './Scene.svelte';
  import type { Piece } from './types';

  let scene: SceneProps<Kind> = $props();
  const geometry = $derived(new Geometry(scene.layout.files, scene.layout.ranks, scene.orientation ?? 'white'));
</script>

<svg viewBox="0 0 {geometry.width} {geometry.height}" role="img" aria-label={scene.label} aria-hidden={!scene.label}>
  <Scene {scene} {geometry} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6px;
    user-select: none;
  }
</style>

<script lang="ts">
  import type { Schema } from '../../api/client';
  import { fetchOverview, fetchPuzzle } from '../../study/exercise/puzzles';
  import Load from '../../ui/Load.svelte';
  import PuzzleView from './PuzzleView.svelte';

  let { id: asked }: { id: string } = $props();

  async function load(): Promise<[string, Schema<'Puzzle'>]> {
    const id = asked === 'daily' ? ((await fetchOverview('chess')).daily ?? asked) : asked;
    return [id, await fetchPuzzle(id)];
  }
</script>

<Load from={load}>
  {#snippet children([id, puzzle])}<PuzzleView {id} {puzzle} />{/snippet}
</Load>

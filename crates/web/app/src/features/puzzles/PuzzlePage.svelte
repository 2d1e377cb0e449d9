<script lang="ts">
  import { fetchPuzzle } from '../../study/exercise/puzzles';
  import Load from '../../ui/Load.svelte';
  import PuzzleView from './PuzzleView.svelte';

  let { id }: { id: string } = $props();
</script>

<Load from={() => fetchPuzzle(id)}>
  {#snippet children(puzzle)}<PuzzleView {id} {puzzle} />{/snippet}
</Load>

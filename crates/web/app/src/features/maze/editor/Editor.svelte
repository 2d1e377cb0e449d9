<script lang="ts">
  import { untrack } from 'svelte';
  import { router } from '../../../shell/router.svelte';
  import Load from '../../../ui/Load.svelte';
  import { fetchVersions, readMaze, type Rules } from '../api';
  import { fromPuzzle, fromQuery, toFile, type Draft } from '../draft';
  import MazePage from '../MazePage.svelte';
  import { Sketch } from './sketch.svelte';
  import Workbench from './Workbench.svelte';

  async function open(linked: Draft | null): Promise<{ versions: Rules[]; sketch: Sketch }> {
    const [versions, sketch] = [await fetchVersions(), new Sketch()];
    if (linked) {
      sketch.change(fromPuzzle(await readMaze(new Blob([toFile(linked)]))));
      // From here on the device keeps the draft, and a reload must not bring back the link's.
      router.go('/maze/editor', { replace: true });
    }
    return { versions, sketch };
  }

  const linked = (): Draft | null => (router.query('board') ? fromQuery((name) => router.query(name)) : null);
</script>

<MazePage section="Editor">
  <Load from={() => open(untrack(linked))}>
    {#snippet children({ versions, sketch })}<Workbench {versions} {sketch} />{/snippet}
  </Load>
</MazePage>

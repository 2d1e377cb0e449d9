<!-- @component The maze that the address itself holds. -->
<script lang="ts">
  import { router } from '../../shell/router.svelte';
  import Load from '../../ui/Load.svelte';
  import { readMaze } from './api';
  import { fromQuery, toFile, toQuery } from './draft';
  import MazePage from './MazePage.svelte';
  import Play from './play/Play.svelte';

  const draft = $derived(fromQuery((name) => router.query(name)));
</script>

<MazePage>
  <Load from={() => readMaze(new Blob([toFile(draft)]))}>
    {#snippet children(puzzle)}
      <Play {puzzle} heading={puzzle.title ?? 'A shared maze'}>
        <div class="row"><a class="button" href="/maze/editor?{toQuery(draft)}">Open in the editor</a></div>
      </Play>
    {/snippet}
  </Load>
</MazePage>

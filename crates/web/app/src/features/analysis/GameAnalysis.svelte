<script lang="ts">
  import { api, call } from '../../api/client';
  import { router } from '../../shell/router.svelte';
  import Load from '../../ui/Load.svelte';
  import { playersOf } from '../pgn/tree';
  import { sourcesIn, type Source } from './source';
  import StudyBoard from './StudyBoard.svelte';

  let { id }: { id: string } = $props();

  async function fetchGame(): Promise<Source> {
    const file = await call(api.GET('/api/games/{id}/analysis', { params: { path: { id } } }));
    const [source] = sourcesIn(file);
    if (!source) throw new Error(file.faults[0]?.message);
    return source;
  }
</script>

<Load from={fetchGame}>
  {#snippet children(source)}
    <StudyBoard
      {source}
      title="Analysis: {playersOf(source.game)}"
      orientation={router.query('side') === 'black' ? 'black' : 'white'}
      reviewing={router.query('review') !== null}
    >
      <a class="button small" href="/game/{id}">Back to the game</a>
    </StudyBoard>
  {/snippet}
</Load>

<!-- @component One maze of a pack. Both are counted from 1. -->
<script lang="ts">
  import { ApiError } from '../../../api/problem';
  import Load from '../../../ui/Load.svelte';
  import Stars from '../../../ui/Stars.svelte';
  import { t } from '../../../words';
  import { fetchPacks, fetchPractice, type Difficulty, type Puzzle } from '../api';
  import MazePage from '../MazePage.svelte';
  import type { Solution } from '../play/attempts';
  import Play from '../play/Play.svelte';
  import { sendPractice } from '../practice-results';

  let { pack, number }: { pack: string; number: string } = $props();

  interface Found {
    puzzle: Puzzle;
    difficulty: Difficulty;
    seed: string;
    stars: number;
    /** The page of the next maze, which may be the next pack's first. */
    onward: string | undefined;
  }

  async function find(): Promise<Found> {
    const packs = await fetchPacks();
    const own = packs[Number(pack) - 1];
    const maze = own?.mazes[Number(number) - 1];
    if (!own || !maze) throw new ApiError(404, t('mazes-no-puzzle'));
    const [difficulty, seed] = [maze.difficulty, String(maze.seed)];
    const next = own.mazes[Number(number)]
      ? `${pack}/${Number(number) + 1}`
      : packs[Number(pack)] && `${Number(pack) + 1}/1`;
    const puzzle = await fetchPractice(own.rules.name, difficulty, seed);
    return { puzzle, difficulty, seed, stars: maze.stars, onward: next && `/maze/packs/${next}` };
  }

  let earned = $state(0);

  function note({ puzzle, difficulty, seed, stars }: Found, solution: Solution): void {
    earned = solution.helped ? 1 : 2 + Number(solution.turns.length === puzzle.par);
    if (earned > stars) sendPractice(puzzle.rules.name, difficulty, seed, solution);
  }
</script>

<MazePage section="packs">
  <Load from={find}>
    {#snippet children(found)}
      <Play
        puzzle={found.puzzle}
        heading={t('mazes-pack-heading', { pack, number })}
        difficulty={found.difficulty}
        onsolution={(solution) => note(found, solution)}
      >
        {#snippet next()}
          <p><Stars score={Math.max(earned, found.stars)} /></p>
          <a class="button primary" href={found.onward ?? '/maze/packs'}>
            {found.onward ? t('mazes-next') : t('mazes-all-packs')}
          </a>
        {/snippet}
      </Play>
    {/snippet}
  </Load>
</MazePage>

<style>
  p {
    width: 100%;
    font-size: 2rem;
    line-height: 1;
  }
</style>

<!-- @component Four practice mazes on paper, and their answers on a page of their own. The address names them. -->
<script lang="ts">
  import { capitalise } from '../../lib/format';
  import { range } from '../../lib/lists';
  import MazeBoard from '../../maze/MazeBoard.svelte';
  import { DIFFICULTIES } from '../../maze/practice';
  import { router } from '../../routing/router.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { fetchPractice, solve, type Puzzle, type Turn } from './api';
  import { sheetLink } from './link';
  import RulesPanel from './RulesPanel.svelte';

  const MAZES = 4;

  const rules = $derived(router.query('rules') ?? '1.93');
  const difficulty = $derived(DIFFICULTIES.find((one) => one === router.query('difficulty')) ?? 'easy');
  const first = $derived(Math.abs(Math.trunc(Number(router.query('seed')))) || 0);

  async function fetchProblem(place: number): Promise<{ puzzle: Puzzle; route: Turn[] }> {
    const puzzle = await fetchPractice(rules, difficulty, String(first + place));
    return { puzzle, route: (await solve(puzzle.maze, 'route')).route };
  }
</script>

<Page
  title={t('mazes-title')}
  lead={t('mazes-sheet-task')}
  parent={{ href: '/maze/practice', label: t('mazes-section-practice') }}
>
  {#snippet actions()}
    <button class="button" onclick={() => router.go(sheetLink(rules, difficulty))}>{t('mazes-sheet-other')}</button>
    <button class="button primary" onclick={() => print()}>{t('classes-print')}</button>
  {/snippet}
  <Load from={() => Promise.all(range(MAZES).map(fetchProblem))}>
    {#snippet children(problems)}
      <p class="name">{t('classes-name-line')}</p>
      <div class="mazes">
        {#each problems as { puzzle }, place (place)}
          <figure class="keep-together">
            <MazeBoard rows={puzzle.rows} />
            <figcaption><strong>{place + 1}.</strong> {t('mazes-par', { turns: puzzle.par ?? 0 })}</figcaption>
          </figure>
        {/each}
      </div>
      {#if problems[0]}<div class="keep-together"><RulesPanel rules={problems[0].puzzle.rules} /></div>{/if}
      <section class="page-break stack" aria-label={t('classes-answers')}>
        <h2>{t('classes-answers')}</h2>
        <div class="mazes">
          {#each problems as { puzzle, route }, place (place)}
            <figure class="keep-together">
              <MazeBoard rows={puzzle.rows} turns={route} />
              <figcaption class="small">
                <strong>{place + 1}.</strong>
                {capitalise(route.map(({ words }) => words).join('; '))}
              </figcaption>
            </figure>
          {/each}
        </div>
      </section>
    {/snippet}
  </Load>
</Page>

<style>
  .name {
    width: min(100%, 18rem);
    border-bottom: 1px solid var(--line-strong);
  }
  .mazes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
  }
  @media print {
    .mazes {
      grid-template-columns: repeat(2, 68mm);
      justify-content: space-around;
    }
  }
</style>

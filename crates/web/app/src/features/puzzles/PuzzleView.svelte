<!-- @component One puzzle. Its themes and its rating would give it away, so they come afterwards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, call, type Schema } from '../../api/client';
  import { theSide } from '../../board/sides';
  import Gain from '../../game/Gain.svelte';
  import { capitalise } from '../../lib/format';
  import BackToHomework from '../../person/BackToHomework.svelte';
  import { asSolver } from '../../person/solver';
  import Exercise from '../../study/exercise/Exercise.svelte';
  import { Trial, type Attempt } from '../../study/exercise/trial.svelte';
  import { gameAt } from '../../study/source';
  import { lastStart } from '../../study/starts.svelte';
  import { toastError } from '../../ui/messages.svelte';
  import { t } from '../../words';
  import { openNext } from './wish';

  let { id, puzzle }: { id: string; puzzle: Schema<'Puzzle'> } = $props();

  const { armies, board, fen, start, last, kind, origin, game, themes, rating } = untrack(() => puzzle);
  let own = $state<{ rating: number; gain: number }>();

  async function ask(body: Schema<'PuzzleMoves'>, signal: AbortSignal): Promise<Attempt> {
    const answer = await call(
      api.POST('/api/puzzles/{id}', { params: { path: { id } }, body, headers: asSolver(), signal }),
    );
    if (answer.gain !== 0) own = answer;
    return answer.attempt;
  }

  const trial = new Trial({ armies, layout: board, game: gameAt(fen) }, start, (moves, signal) =>
    ask({ moves }, signal),
  );
</script>

<Exercise
  {trial}
  {last}
  title={t('puzzles-title', { game: board.title })}
  task={capitalise(t('puzzles-task', { side: theSide(trial.side, board.notation) }))}
  onreveal={() => trial.reveal((signal) => ask({ reveal: true }, signal))}
>
  {#snippet head()}
    {#if own}<span class="numeric"><strong>{own.rating}</strong> <Gain gain={own.gain} /></span>{/if}
    <a class="button small" href="/puzzles">{t('menu-puzzles')}</a>
  {/snippet}
  {#snippet next()}
    <BackToHomework>
      <button class="button primary" onclick={() => openNext(kind).catch(toastError)}>{t('exercise-next')}</button>
    </BackToHomework>
  {/snippet}
  <div class="about stack tight small">
    <p class="muted">{t(`puzzles-origin-${origin}`)} {board.terms.join(' ')}</p>
    {#if trial.attempt.verdict === 'solved'}
      <div class="row">
        <span class="badge">{t('puzzles-rated', { rating })}</span>
        {#each themes as theme (theme)}<span class="badge good">{t(`puzzles-theme-${theme}`)}</span>{/each}
      </div>
      <div class="row">
        <a href="/analysis" onclick={() => (lastStart.value = { armies, fen })}>{t('study-analyse')}</a>
        {#if game}<a href="/game/{game}">{t('puzzles-see-game')}</a>{/if}
      </div>
    {/if}
  </div>
</Exercise>

<style>
  .about {
    flex: none;
    padding: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>

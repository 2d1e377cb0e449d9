<!-- @component A lesson's exercises, one after another, from the first that is not solved. -->
<script lang="ts">
  import list from 'art:icon/layout-grid';
  import { untrack } from 'svelte';
  import { api, call } from '../../api/client';
  import KindCard from '../../game/rules/KindCard.svelte';
  import type { Description } from '../../game/types';
  import { capitalise } from '../../lib/format';
  import BackToHomework from '../../person/BackToHomework.svelte';
  import { asSolver } from '../../person/solver';
  import Exercise from '../../study/exercise/Exercise.svelte';
  import Stars from '../../ui/Stars.svelte';
  import { Trial, type Attempt } from '../../study/exercise/trial.svelte';
  import { gameAt } from '../../study/source';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';
  import type { Lesson } from './course';

  let { army, board, lesson, following }: { army: string; board: Description; lesson: Lesson; following?: Lesson } =
    $props();

  const scores = $state(untrack(() => lesson.exercises.map(({ score }) => score)));
  let place = $state(untrack(() => Math.max(0, scores.indexOf(null))));
  let earned = $state(0);
  const exercise = $derived(lesson.exercises[place]);
  const piece = $derived(board.kinds.find(({ side, code }) => side === 'white' && code === lesson.piece));

  function trialOf({ fen, start }: Lesson['exercises'][number], index: number): Trial {
    async function judge(moves: string[], signal: AbortSignal): Promise<Attempt> {
      const params = { path: { army, lesson: lesson.id, number: index + 1 } };
      const { attempt, score } = await call(
        api.POST('/api/lessons/{army}/{lesson}/{number}', { params, body: { moves }, headers: asSolver(), signal }),
      );
      if (score) scores[index] = Math.max(scores[index] ?? 0, (earned = score));
      return attempt;
    }
    return untrack(() => new Trial({ armies: { white: army }, layout: board, game: gameAt(fen) }, start, judge));
  }
</script>

{#snippet card()}{#if piece}<div class="card"><KindCard kind={piece} ranked={false} /></div>{/if}{/snippet}

{#key place}
  {#if exercise}
    {const { task, last, par } = $derived(exercise)}
    <Exercise trial={trialOf(exercise, place)} title={capitalise(lesson.title)} {task} {last} children={piece && card}>
      {#snippet head()}
        {#each scores as score, index (index)}
          <button
            class={{ solved: score }}
            aria-current={index === place}
            aria-label={t(score ? 'lessons-number-solved' : 'lessons-number', { number: index + 1 })}
            onclick={() => (place = index)}
          >
            {index + 1}
          </button>
        {/each}
        <a class="button small square quiet" href="/lessons/{army}" aria-label={t('lessons-all')}>
          <Icon art={list} />
        </a>
      {/snippet}
      {#snippet praise()}
        <Stars score={earned} />
        {#if earned < 3 && par}<br />{t('lessons-par', { count: par })}{/if}
      {/snippet}
      {#snippet next()}
        {const open = $derived(place + 1 < scores.length ? place + 1 : scores.indexOf(null))}
        {#if open >= 0}
          <button class="button primary" onclick={() => (place = open)}>{t('exercise-next')}</button>
        {:else}
          <BackToHomework>
            <a class="button primary" href="/lessons/{army}{following ? `/${following.id}` : ''}">
              {following ? t('lessons-next', { title: capitalise(following.title) }) : t('lessons-all')}
            </a>
          </BackToHomework>
        {/if}
      {/snippet}
    </Exercise>
  {/if}
{/key}

<style>
  .card {
    flex: none;
    padding: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  button:not(.button) {
    flex: none;
    width: 1.75rem;
    height: 1.75rem;
    margin-right: calc(-1 * var(--space-1));
    padding: 0;
    border: 2px solid transparent;
    border-radius: 50%;
    background: var(--sunken);
    font-size: 0.85rem;
    font-weight: 700;
  }
  button.solved:not(.button) {
    background: var(--accent);
    color: var(--on-accent);
  }
  button[aria-current='true']:not(.button) {
    border-color: var(--text);
  }
</style>

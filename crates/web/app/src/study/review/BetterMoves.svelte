<!-- @component Sets one side's errors again, one after another. Any move that the review would not mark is right. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, call } from '../../api/client';
  import type { Side } from '../../board/types';
  import { arrowOf } from '../../game/tactics';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import Exercise from '../exercise/Exercise.svelte';
  import { Trial, type Attempt } from '../exercise/trial.svelte';
  import { gameAt } from '../source';
  import type { Study } from '../study.svelte';
  import { numbered } from '../words';
  import { errors, reasonOf } from './findings';

  let { study, side, onclose }: { study: Study; side: Side; onclose: () => void } = $props();

  const { armies, layout, game } = untrack(() => study.source);
  const moves = untrack(() => study.at(study.mainLine));
  const plies = untrack(() => errors(moves, side));
  let place = $state(0);
  const ply = $derived(plies[place] ?? 0);
  const played = $derived(moves[ply]);

  async function prepare(ply: number): Promise<Trial> {
    const path = untrack(() => study.path(moves.slice(0, ply)));
    const { legal, check } = await call(api.POST('/api/analysis/moves', { body: path }));
    const start: Attempt = {
      line: [],
      offered: legal.map(({ move }) => move),
      stars: [],
      check,
      verdict: 'playing',
      why: null,
    };
    const known = moves[ply]?.verdict;
    async function judge([tried]: string[], signal: AbortSignal): Promise<Attempt> {
      const line = legal.filter(({ move }) => move === (tried ?? known?.better?.move));
      const solved: Attempt = { ...start, line, offered: [], verdict: 'solved' };
      if (tried === undefined || tried === known?.better?.move) return solved;
      const body = { ...path, moves: [...path.moves, tried], last: 1 };
      const [found] =
        tried === moves[ply]?.move ? [known] : await call(api.POST('/api/analysis/review', { body, signal }));
      return found?.judgement
        ? {
            ...solved,
            verdict: 'failed',
            why: (found.allows && reasonOf({ ...found, better: undefined }, layout)) ?? null,
          }
        : solved;
    }
    return new Trial({ armies, layout, game: gameAt(moves[ply - 1]?.fen ?? game.start_fen) }, start, judge);
  }
</script>

<Load from={() => prepare(ply)}>
  {#snippet children(trial)}
    {#key trial}
      <Exercise
        {trial}
        title={t('study-find-better')}
        task={t('study-better-task', { move: played ? numbered(played, moves[0], layout) : '' })}
        last={moves[ply - 1]?.move}
        arrows={arrowOf(played?.move, 'red')}
        onreveal={() => trial.reveal((signal) => trial.judge([], signal))}
      >
        {#snippet head()}
          <span class="muted numeric">{t('study-progress', { judged: place + 1, count: plies.length })}</span>
          <button class="button small" onclick={onclose}>{t('study-back-to-review')}</button>
        {/snippet}
        {#snippet next()}
          <button class="button primary" onclick={() => (place + 1 < plies.length ? place++ : onclose())}>
            {place + 1 < plies.length ? t('exercise-next') : t('study-done')}
          </button>
        {/snippet}
      </Exercise>
    {/key}
  {/snippet}
</Load>

<script lang="ts">
  import PuzzleFields from '../../study/exercise/PuzzleFields.svelte';
  import { choosePuzzles, fetchOverview, type Theme } from '../../study/exercise/puzzles';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import Load from '../../ui/Load.svelte';
  import { toast } from '../../ui/messages.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import type { HomeworkTask } from './tasks';

  /** `add` tells whether the task was new. */
  let { add }: { add: (task: HomeworkTask) => boolean } = $props();

  const AT_ONCE = 3;
  const MOST_CHOSEN = 24;
  const MONTH_MS = 31 * 24 * 3_600_000;
  const RATINGS = { easy: 600, medium: 1100, hard: 1600 };
  const LEVELS = ['easy', 'medium', 'hard'] as const;
  const SOURCES = ['any', 'month', 'club'] as const;

  let game = $state('chess');
  let theme = $state<Theme | ''>('');
  let level = $state<(typeof LEVELS)[number]>('easy');
  let source = $state<(typeof SOURCES)[number]>('any');
  const task = new Task();

  async function pick(): Promise<void> {
    const from = {
      origin: source === 'any' ? undefined : ('club' as const),
      since: source === 'month' ? Date.now() - MONTH_MS : undefined,
    };
    const ids = await choosePuzzles({
      game,
      theme: theme || undefined,
      rating: RATINGS[level],
      count: MOST_CHOSEN,
      ...from,
    });
    let added = 0;
    for (const id of ids) if (added < AT_ONCE && add({ type: 'puzzle', id })) added++;
    if (added === 0) throw new Error(source === 'any' ? t('puzzles-none-left') : t('classes-no-club-puzzles'));
    if (added < AT_ONCE) toast(t('classes-no-more-puzzles'));
  }
</script>

<Load from={() => fetchOverview('chess')}>
  {#snippet children({ counts })}
    <div class="grid" style:--column="9rem">
      <PuzzleFields {counts} bind:game bind:theme />
      <Field label={t('mazes-choose-difficulty')}>
        <select bind:value={level}>
          {#each LEVELS as value (value)}<option {value}>{t(`mazes-difficulty-${value}`)}</option>{/each}
        </select>
      </Field>
      <Field label={t('classes-from')}>
        <select bind:value={source}>
          {#each SOURCES as value (value)}<option {value}>{t(`classes-from-${value}`)}</option>{/each}
        </select>
      </Field>
    </div>
    <button class="button" disabled={task.busy} onclick={() => task.run(pick)}>{t('classes-add-puzzles')}</button>
    <Fault text={task.error} />
  {/snippet}
</Load>

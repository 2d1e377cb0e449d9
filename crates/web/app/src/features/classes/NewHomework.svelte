<!-- @component Puts homework together from puzzles, lessons and mazes. -->
<script lang="ts">
  import cross from 'art:icon/x';
  import { api, call } from '../../api/client';

  import MazeBoard from '../../maze/MazeBoard.svelte';
  import { router } from '../../routing/router.svelte';
  import { fetchPuzzle } from '../../study/exercise/puzzles';
  import Thumbnail from '../../study/exercise/Thumbnail.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Load from '../../ui/Load.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import PickLessons from './PickLessons.svelte';
  import PickMazes from './PickMazes.svelte';
  import PickPuzzles from './PickPuzzles.svelte';
  import { fetchMaze, nameOf, type HomeworkTask } from './tasks';
  import type { HomeworkDraft } from './unfinished.svelte';

  let { id, draft, onchange }: { id: string; draft: HomeworkDraft; onchange: (draft: HomeworkDraft | null) => void } =
    $props();

  const { title, chosen } = $derived(draft);
  let kind = $state<HomeworkTask['type']>('puzzle');

  const saving = new Task();

  function add(task: HomeworkTask, name?: string): boolean {
    const isNew = chosen.every((other) => JSON.stringify(other.task) !== JSON.stringify(task));
    if (isNew) onchange({ title, chosen: [...chosen, { task, title: name }] });
    return isNew;
  }

  async function save(): Promise<void> {
    const body = { title, tasks: chosen.map(({ task }) => task) };
    const homework = await call(api.POST('/api/classes/{id}/homework', { params: { path: { id } }, body }));
    onchange(null);
    router.go(`/homework/${homework}`);
  }
</script>

<Field label={t('study-name')}>
  <input bind:value={() => title, (title) => onchange({ title, chosen })} maxlength="100" />
</Field>
<section class="panel stack">
  <Choice
    label={t('classes-add')}
    columns={3}
    options={[
      { value: 'puzzle', label: t('menu-puzzles') },
      { value: 'lesson', label: t('menu-lessons') },
      { value: 'maze', label: t('classes-mazes') },
    ]}
    bind:value={kind}
  />
  {#if kind === 'puzzle'}<PickPuzzles {add} />{:else if kind === 'lesson'}<PickLessons {add} />{:else}<PickMazes
      {add}
    />{/if}
</section>
<ol class="plain-list grid" style:--column="9.5rem">
  {#each chosen as one, index (one)}
    {const { task } = $derived(one)}
    <li>
      <div class="row nowrap">
        <strong class="grow small">{index + 1}. {nameOf(task, one.title)}</strong>
        <IconButton
          art={cross}
          label={t('classes-drop-task', { number: index + 1 })}
          onclick={() => onchange({ title, chosen: chosen.filter((other) => other !== one) })}
        />
      </div>
      {#if task.type === 'puzzle'}
        <Load from={() => fetchPuzzle(task.id)}>
          {#snippet children({ board, fen, last })}<Thumbnail {board} {fen} {last} />{/snippet}
        </Load>
      {:else if task.type === 'maze'}
        <Load from={() => fetchMaze(task)}>{#snippet children({ rows })}<MazeBoard {rows} />{/snippet}</Load>
      {/if}
    </li>
  {/each}
</ol>
<Fault text={saving.error} />
<div class="row">
  <button class="button primary" disabled={saving.busy || chosen.length === 0} onclick={() => saving.run(save)}>
    {t('classes-set-it')}
  </button>
  <button class="button" onclick={() => onchange(null)}>{t('common-cancel')}</button>
</div>

<script lang="ts">
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import { capitalise } from '../../lib/format';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import { fetchCourse, type HomeworkTask } from './tasks';

  let { add }: { add: (task: HomeworkTask, title: string) => boolean } = $props();

  let army = $state('chess');
</script>

<Load from={() => fetchCourse(army)}>
  {#snippet children({ board, lessons })}
    <ArmyPicker label={t('lessons-army')} title={board.title} onpick={({ id }) => (army = id)} />
    <div class="row" role="group" aria-label={t('menu-lessons')}>
      {#each lessons as { id, title } (id)}
        <button class="button small" onclick={() => add({ type: 'lesson', army, lesson: id }, title)}>
          {capitalise(title)}
        </button>
      {/each}
    </div>
  {/snippet}
</Load>

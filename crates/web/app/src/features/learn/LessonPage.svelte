<script lang="ts">
  import { ApiError } from '../../api/problem';
  import ErrorState from '../../ui/ErrorState.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import { fetchCourse } from './course';
  import LessonView from './LessonView.svelte';

  let { army, lesson: id }: { army: string; lesson: string } = $props();
</script>

<Load from={() => fetchCourse(army)}>
  {#snippet children({ board, lessons })}
    {const place = $derived(lessons.findIndex((lesson) => lesson.id === id))}
    {const lesson = $derived(lessons[place])}
    {#if lesson}
      <LessonView {army} {board} {lesson} following={lessons[place + 1]} />
    {:else}
      <ErrorState error={new ApiError(404, t('shell-no-such-page'))} />
    {/if}
  {/snippet}
</Load>

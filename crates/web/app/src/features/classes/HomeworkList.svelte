<script lang="ts">
  import type { Schema } from '../../api/client';
  import { day } from '../../lib/format';
  import { t } from '../../words';

  let { view, isCoach }: { view: Schema<'Class'>; isCoach: boolean } = $props();
</script>

<div class="stack tight">
  {#each view.homework as { id, title, created, tasks, finished } (id)}
    <a class="panel row spread" href="/homework/{id}">
      <span class="grow">
        <strong>{title}</strong><br /><span class="muted small">
          {day(created)} · {t('classes-tasks', { count: tasks })}
        </span>
      </span>
      {#if isCoach}
        <span class="badge">{t('classes-finished', { finished, count: view.pupils.length })}</span>
      {:else}
        <span class={['badge', finished > 0 ? 'good' : 'warning']}>
          {finished > 0 ? t('classes-done') : t('classes-to-do')}
        </span>
      {/if}
    </a>
  {:else}
    <p class="muted">{t('classes-no-homework')}</p>
  {/each}
</div>

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>

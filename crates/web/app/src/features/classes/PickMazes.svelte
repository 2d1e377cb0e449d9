<script lang="ts">
  import { api, call, type Schema } from '../../api/client';
  import { DIFFICULTIES, randomSeed } from '../../maze/practice';
  import Field from '../../ui/Field.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import type { HomeworkTask } from './tasks';

  let { add }: { add: (task: HomeworkTask) => boolean } = $props();

  let rules = $state<string>();
  let difficulty = $state<Schema<'MazeDifficulty'>>('easy');
</script>

<Load from={() => call(api.GET('/api/mazes/versions'))}>
  {#snippet children(versions)}
    <div class="grid" style:--column="9rem">
      <Field label={t('common-rules')}>
        <select bind:value={rules}>
          {#each versions as { name, headline } (name)}<option value={name}>{name}: {headline}</option>{/each}
        </select>
      </Field>
      <Field label={t('mazes-choose-difficulty')}>
        <select bind:value={difficulty}>
          {#each DIFFICULTIES as value (value)}<option {value}>{t(`mazes-difficulty-${value}`)}</option>{/each}
        </select>
      </Field>
    </div>
    <button
      class="button"
      data-repeats
      onclick={() => rules && add({ type: 'maze', rules, difficulty, seed: randomSeed() })}
    >
      {t('classes-add-maze')}
    </button>
  {/snippet}
</Load>

<!-- @component A study's chapters to choose from, and for an editor to add, rename, order and delete. -->
<script lang="ts">
  import up from 'art:icon/arrow-up';
  import pencil from 'art:icon/pencil';
  import bin from 'art:icon/trash-2';
  import type { Schema } from '../../api/client';
  import { command } from '../../study/chapters';
  import IconButton from '../../ui/IconButton.svelte';
  import { confirm, toastError } from '../../ui/messages.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import { t } from '../../words';
  import NewChapter from './NewChapter.svelte';

  let {
    id,
    view,
    current,
    onopen,
  }: { id: string; view: Schema<'Study'>; current?: string; onopen: (chapter: string) => void } = $props();

  let renaming = $state<string>();

  async function rename(chapter: string, title: string): Promise<void> {
    await command(id, { type: 'rename', chapter, title });
    renaming = undefined;
  }

  async function remove(chapter: string, title: string): Promise<void> {
    const question = {
      title: t('studies-delete-question', { title }),
      text: t('studies-delete-text'),
      yes: t('study-delete'),
    };
    if (await confirm({ ...question, danger: true })) await command(id, { type: 'remove', chapter });
  }
</script>

<ol class="plain-list stack tight">
  {#each view.chapters as { id: chapter, title }, index (chapter)}
    <li class="row nowrap">
      {#if renaming === chapter}
        <div class="grow">
          <NameForm
            label={t('study-name')}
            action={t('common-save')}
            value={title}
            onname={(name) => rename(chapter, name)}
          />
        </div>
      {:else}
        <button class="button grow" aria-pressed={chapter === current} onclick={() => onopen(chapter)}>
          <span class="truncate">{title}</span>
        </button>
        {#if view.may_edit}
          <IconButton
            art={up}
            label={t('studies-move-up', { title })}
            disabled={index === 0}
            onclick={() => command(id, { type: 'move', chapter, index: index - 1 }).catch(toastError)}
          />
          <IconButton art={pencil} label={t('studies-rename', { title })} onclick={() => (renaming = chapter)} />
          <IconButton
            art={bin}
            label={t('study-delete-named', { title })}
            onclick={() => remove(chapter, title).catch(toastError)}
          />
        {/if}
      {/if}
    </li>
  {/each}
</ol>
{#if view.may_edit}
  <h3>{t('studies-new-chapter')}</h3>
  <NewChapter {id} onadded={onopen} />
{/if}

<style>
  li {
    gap: 0;
  }
  .button {
    justify-content: start;
  }
</style>

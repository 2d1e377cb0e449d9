<!-- @component Lets a coach add a PGN to the explorer, or take one out. -->
<script lang="ts">
  import bin from 'art:icon/trash-2';
  import { api, call, rawBody, type Schema } from '../../api/client';
  import Dialog from '../../ui/Dialog.svelte';
  import Fault from '../../ui/Fault.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { confirm } from '../../ui/messages.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';

  interface Props {
    files: Schema<'ExploredFile'>[];
    /** With the id of a new file. */
    onchange: (added?: string) => void;
    onclose: () => void;
  }
  let { files, onchange, onclose }: Props = $props();

  const LONGEST_TITLE = 60;

  const task = new Task();
  let outcome = $state.raw<Schema<'ExplorerImport'>>();

  async function add(file: File): Promise<void> {
    outcome = undefined;
    const title = [...file.name.replace(/(?<=.)\.\w+$/, '')].slice(0, LONGEST_TITLE).join('');
    outcome = await call(api.POST('/api/explorer/files', { ...rawBody(file), params: { query: { title } } }));
    onchange(outcome.id);
  }

  async function remove({ id, title }: Schema<'ExploredFile'>): Promise<void> {
    const question = { title: t('explorer-remove-question', { title }), yes: t('explorer-remove-yes'), danger: true };
    if (!(await confirm(question))) return;
    outcome = undefined;
    await call(api.DELETE('/api/explorer/files/{id}', { params: { path: { id } } }));
    onchange();
  }
</script>

<Dialog title={t('explorer-files')} {onclose}>
  <div class="stack">
    {#each files as file (file.id)}
      <div class="row nowrap">
        <strong class="grow truncate">{file.title}</strong>
        <span class="muted small">{t('explorer-file-games', { count: file.games })}</span>
        <IconButton
          art={bin}
          label={t('explorer-remove', { title: file.title })}
          onclick={() => task.run(() => remove(file))}
        />
      </div>
    {/each}
    <p class="muted small">{t('explorer-files-text')}</p>
    <div class="row"><FileButton label={t('study-pick-file')} onfile={(file) => task.run(() => add(file))} /></div>
    {#if task.busy}<Spinner />{/if}
    <Fault text={task.error} />
    {#if outcome}
      {const { added, unfinished, unread, notes } = $derived(outcome)}
      <div class={['notice', notes.length > 0 ? 'warning' : 'good']} role="status">
        <strong>{t('explorer-imported', { added, unfinished, unread })}</strong>
        {#each notes as note, index (index)}<p class="small">{note}</p>{/each}
      </div>
    {/if}
  </div>
</Dialog>

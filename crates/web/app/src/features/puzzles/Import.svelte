<!-- @component Lets a coach add lichess's puzzles. -->
<script lang="ts">
  import { api, call, rawBody, type Schema } from '../../api/client';
  import Fault from '../../ui/Fault.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';

  let { onimport }: { onimport: () => void } = $props();

  /** Lichess's whole file is a hundred times this, and this holds more rows than the hall takes from one. */
  const MOST_BYTES = 8 << 20;

  const task = new Task();
  let outcome = $state.raw<Schema<'PuzzleImport'>>();

  async function send(file: File): Promise<void> {
    outcome = undefined;
    outcome = await call(api.POST('/api/puzzles/import', rawBody(file.slice(0, MOST_BYTES))));
    onimport();
  }
</script>

<section class="panel stack tight">
  <h2>{t('puzzles-import')}</h2>
  <p class="muted small">{t('puzzles-import-text')}</p>
  <div class="row"><FileButton label={t('study-pick-file')} onfile={(file) => task.run(() => send(file))} /></div>
  {#if task.busy}<Spinner />{/if}
  <Fault text={task.error} />
  {#if outcome}
    {const { added, known, unread, notes } = $derived(outcome)}
    <div class={['notice', notes.length > 0 ? 'warning' : 'good']} role="status">
      <strong>{t('puzzles-imported', { added, known, unread })}</strong>
      {#each notes as note, index (index)}<p class="small">{note}</p>{/each}
    </div>
  {/if}
</section>

<!-- @component Chooses a backup, shows what it holds, and only then restores it. -->
<script lang="ts">
  import { api, call, rawBody, type Schema } from '../../api/client';
  import { moment } from '../../lib/format';
  import Dialog from '../../ui/Dialog.svelte';
  import Fault from '../../ui/Fault.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Load from '../../ui/Load.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import { asHost, type Hosting } from './hosting.svelte';

  let { hosting, onclose }: { hosting: Hosting; onclose: () => void } = $props();

  let chosen = $state.raw<Schema<'ChosenBackup'>>();
  const task = new Task();

  function upload(file: File): void {
    const options = { ...rawBody(file), ...asHost() };
    void task.run(async () => (chosen = await call(api.POST('/api/host/restore/upload', options))));
  }

  function take(name: string): void {
    void task.run(
      async () => (chosen = await call(api.POST('/api/host/restore/kept', { ...asHost(), body: { name } }))),
    );
  }

  function restore(id: string): void {
    void task.run(async () => {
      await call(api.POST('/api/host/restore', { ...asHost(), body: { id } })).finally(() => (chosen = undefined));
      hosting.ending = 'restore';
    });
  }
</script>

<Dialog title={t('hosting-restore-title')} {onclose}>
  <Fault text={task.error} />
  {#if task.busy}
    <Spinner />
  {:else if chosen}
    {const { id, events, games, members, last_change } = $derived(chosen)}
    <p class="notice">
      {t('hosting-holds', { events, games, members })}
      {#if last_change}{t('hosting-last-change', { time: moment(last_change) })}{/if}
    </p>
    <p>{t('hosting-restore-text')} {t('hosting-restore-accounts')}</p>
    <div class="row end">
      <button class="button" onclick={onclose}>{t('common-cancel')}</button>
      <button class="button danger" onclick={() => restore(id)}>{t('hosting-restore')}</button>
    </div>
  {:else}
    <FileButton label={t('hosting-choose-file')} onfile={upload} />
    <Load from={() => call(api.GET('/api/host/backups', asHost()))}>
      {#snippet children({ kept })}
        {#if kept.length > 0}
          <div class="stack tight">
            <h3>{t('hosting-own-copies')}</h3>
            {#each kept as { name, at, occasion } (name)}
              <button class="button copy" onclick={() => take(name)}>
                {moment(at)}<span class="muted small">{t(`hosting-occasion-${occasion}`)}</span>
              </button>
            {/each}
          </div>
        {:else}
          <p class="muted small">{t('hosting-no-own-copies')}</p>
        {/if}
      {/snippet}
    </Load>
  {/if}
</Dialog>

<style>
  .copy {
    justify-content: space-between;
  }
</style>

<script lang="ts">
  import save from 'art:icon/download';
  import history from 'art:icon/history';
  import stick from 'art:icon/usb';
  import { api, call } from '../../api/client';
  import { Pages } from '../../api/pages.svelte';
  import { download } from '../../lib/files';
  import { moment } from '../../lib/format';
  import Fault from '../../ui/Fault.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import { asHost, type Hosting, type Laptop } from './hosting.svelte';
  import RestoreDialog from './RestoreDialog.svelte';

  let { hosting, laptop }: { hosting: Hosting; laptop: Laptop } = $props();
  const { backed_up, backup_fault } = $derived(laptop);

  const LOOK_FOR_STICKS_MS = 4000;
  const drives = new Pages(
    () => null,
    async () => ({ items: (await call(api.GET('/api/host/backups', asHost()))).drives, next: null }),
    LOOK_FOR_STICKS_MS,
  );
  const task = new Task();
  let written = $state('');
  let isRestoring = $state(false);

  async function toFile(): Promise<void> {
    const request = api.POST('/api/host/backups/download', { ...asHost(), parseAs: 'blob' });
    const bytes = await call(request);
    const name = /filename="(.+?)"/.exec((await request).response.headers.get('Content-Disposition') ?? '')?.[1];
    download(name ?? 'chesshall.db', bytes, 'application/vnd.sqlite3');
  }

  async function toDrive(drive: string): Promise<void> {
    written = '';
    ({ file: written } = await call(api.POST('/api/host/backups', { ...asHost(), body: { drive } })));
  }
</script>

<section class="panel stack tight" aria-labelledby="backups">
  <h2 id="backups">{t('hosting-backups')}</h2>
  {#if backup_fault}
    <p class="notice danger" role="alert">{t('hosting-backup-fails', { why: backup_fault })}</p>
  {/if}
  <p class="muted small">
    {t('hosting-backups-text')}
    {#if backed_up}{t('hosting-backed-up', { time: moment(backed_up) })}{/if}
  </p>
  <div class="row fill">
    {#each drives.items ?? [] as drive (drive)}
      <button class="button" disabled={task.busy} onclick={() => task.run(() => toDrive(drive))}>
        <Icon art={stick} />{t('hosting-to-drive', { drive: drive.split('/').at(-1) ?? drive })}
      </button>
    {/each}
    <button class="button" disabled={task.busy} onclick={() => task.run(toFile)}>
      <Icon art={save} />{t('hosting-to-file')}
    </button>
    <button class="button" disabled={task.busy} onclick={() => (isRestoring = true)}>
      <Icon art={history} />{t('hosting-restore-open')}
    </button>
  </div>
  {#if drives.items?.length === 0}<p class="muted small">{t('hosting-no-drive')}</p>{/if}
  {#if written}<p class="notice good" role="status">{t('hosting-written', { file: written })}</p>{/if}
  <Fault text={task.error} />
</section>

{#if isRestoring}<RestoreDialog {hosting} onclose={() => (isRestoring = false)} />{/if}

<style>
  section {
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { api, call, rawBody, type Schema } from '../../../api/client';
  import { messageOf } from '../../../api/problem';
  import { score } from '../../../game/words';
  import { router } from '../../../routing/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import { sourcesIn, type Source } from '../../../study/source';
  import StudyBoard from '../../../study/StudyBoard.svelte';
  import { keepFile, keptFile, newFileId } from './files';
  import { playersOf, tagOf } from '../../../study/tree';

  interface Opened {
    id: string;
    file: Blob;
    games: Source[];
    faults: Schema<'PgnImport'>['faults'];
    next: number | null;
  }

  let text = $state('');
  let latest = $state.raw<Opened>();
  let reopening = $state(false);
  const task = new Task();

  /** The address names the file and the game, so that Back leads to the list and a reload to the same game. */
  const fileId = $derived(router.query('file'));
  const number = $derived(Number(router.query('game')));
  const opened = $derived(latest?.id === fileId ? latest : undefined);
  const viewed = $derived(opened?.games.find(({ game }) => game.number === number));
  const isSingle = ({ games, faults }: Opened): boolean => games.length === 1 && faults.length === 0;

  async function withNextPage({ id, file, games, faults, next }: Opened): Promise<Opened> {
    const page = await call(api.POST('/api/pgn', { params: { query: { skip: next ?? 0 } }, ...rawBody(file) }));
    return { id, file, games: [...games, ...sourcesIn(page)], faults: [...faults, ...page.faults], next: page.next };
  }

  const firstPage = (id: string, file: Blob): Promise<Opened> =>
    withNextPage({ id, file, games: [], faults: [], next: 0 });

  function read(file: Blob): void {
    void task.run(async () => {
      const found = await firstPage(newFileId(), file);
      if (found.games.length + found.faults.length === 0) throw new Error(t('study-no-game'));
      await keepFile(found.id, file).catch(() => toast(t('study-file-unkept'), 'danger'));
      if (router.path !== '/pgn') return;
      latest = found;
      router.go(`/pgn?file=${found.id}${isSingle(found) ? `&game=${found.games[0]?.game.number}` : ''}`);
    });
  }

  async function reopen(id: string, signal: AbortSignal): Promise<void> {
    reopening = true;
    task.error = '';
    try {
      const file = await keptFile(id).catch(() => undefined);
      if (!file) throw new Error(t('study-file-gone'));
      let found = await firstPage(id, file);
      while (found.next !== null && found.next < number && !signal.aborted) found = await withNextPage(found);
      if (!signal.aborted) latest = found;
    } catch (error) {
      if (!signal.aborted) task.error = messageOf(error);
    }
    reopening = false;
  }

  $effect(() => {
    const id = fileId;
    const signal = getAbortSignal();
    untrack(() => id && !opened && void reopen(id, signal));
  });

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read(file);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

{#if viewed}
  {#key viewed}
    <StudyBoard source={viewed} title={playersOf(viewed.game, viewed.layout.notation)}>
      <a class="button small" href="/pgn?file={fileId}">
        {opened && isSingle(opened) ? t('study-open-another') : t('study-all-games')}
      </a>
    </StudyBoard>
  {/key}
{:else if reopening}
  <Spinner />
{:else}
  <Page title={t('study-open-a-pgn')} lead={t('study-pgn-lead')} width="narrow">
    <div class="panel stack">
      <Field label="PGN">
        <textarea rows="6" bind:value={text} spellcheck="false" translate="no" placeholder="1. e4 e5 2. Nf3 Nc6 3. Bb5"
        ></textarea>
      </Field>
      <div class="row spread">
        <FileButton label={t('study-pick-file')} onfile={(file) => read(file)} />
        <button class="button primary" disabled={task.busy || !text.trim()} onclick={() => read(new Blob([text]))}>
          {t('study-open')}
        </button>
      </div>
      <Fault text={task.error} />
    </div>

    {#if opened?.faults.length}
      <div class="notice warning stack tight" role="alert">
        <strong>{t('study-unread', { count: opened.faults.length })}</strong>
        <ul class="small">
          {#each opened.faults as { game, message } (game)}<li>{message}</li>{/each}
        </ul>
      </div>
    {/if}
    <div class="stack tight">
      {#each opened?.games ?? [] as { game, layout } (game.number)}
        <a class="panel row nowrap" href="/pgn?file={fileId}&game={game.number}" onclick={() => scrollTo(0, 0)}>
          <span class="muted numeric">{game.number}</span>
          <strong class="grow truncate">{playersOf(game, layout.notation)}</strong>
          <span class="muted small">{tagOf(game, 'Date')}</span>
          <strong>{score(game.result)}</strong>
        </a>
      {/each}
      {#if opened && opened.next !== null}
        <button
          class="button"
          disabled={task.busy}
          onclick={() => task.run(async () => opened && (latest = await withNextPage(opened)))}
        >
          {t('study-more-games')}
        </button>
      {/if}
      {#if task.busy}<Spinner />{/if}
    </div>
  </Page>
{/if}

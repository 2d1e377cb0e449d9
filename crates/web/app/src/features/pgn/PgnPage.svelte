<script lang="ts">
  import { api, call, rawBody, type Schema } from '../../api/client';
  import { score } from '../../game/words';
  import { plural } from '../../lib/format';
  import { router } from '../../shell/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Page from '../../ui/Page.svelte';
  import { Task } from '../../ui/task.svelte';
  import { sourcesIn, type Source } from '../analysis/source';
  import StudyBoard from '../analysis/StudyBoard.svelte';
  import { playersOf, tagOf } from './tree';

  interface Opened {
    file: Blob;
    games: Source[];
    faults: Schema<'PgnImport'>['faults'];
    next: number | null;
  }

  let text = $state('');
  let opened = $state.raw<Opened>();
  const task = new Task();

  /** The game on the board is named in the address, so that the browser's Back button leads to the list. */
  const viewed = $derived(opened?.games.find(({ game }) => String(game.number) === router.query('game')));

  function read(file: Blob, earlier?: Opened): void {
    void task.run(async () => {
      const query = { skip: earlier?.next ?? 0 };
      const page = await call(api.POST('/api/pgn', { params: { query }, ...rawBody(file) }));
      const [games, faults] = [
        [...(earlier?.games ?? []), ...sourcesIn(page)],
        [...(earlier?.faults ?? []), ...page.faults],
      ];
      opened = { file, games, faults, next: page.next };
      if (games.length + faults.length === 0) throw new Error('There is no game in that text.');
      if (games.length === 1 && faults.length === 0) router.go(`/pgn?game=${games[0]?.game.number}`);
    });
  }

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
    <StudyBoard source={viewed} title={playersOf(viewed.game)}>
      <a class="button small" href="/pgn">{opened?.games.length === 1 ? 'Open another' : 'All games'}</a>
    </StudyBoard>
  {/key}
{:else}
  <Page title="Open a PGN" lead="Paste games, or pick or drop a file. The hall keeps no copy." width="narrow">
    <div class="panel stack">
      <Field label="PGN">
        <textarea rows="6" bind:value={text} spellcheck="false" placeholder="1. e4 e5 2. Nf3 Nc6 3. Bb5"></textarea>
      </Field>
      <div class="row spread">
        <FileButton label="Pick a file" onfile={(file) => read(file)} />
        <button class="button primary" disabled={task.busy || !text.trim()} onclick={() => read(new Blob([text]))}>
          Open
        </button>
      </div>
      <Fault text={task.error} />
    </div>

    {#if opened?.faults.length}
      <div class="notice warning stack tight" role="alert">
        <strong>{plural(opened.faults.length, 'game')} could not be read</strong>
        <ul class="small">
          {#each opened.faults as { game, message } (game)}<li>{message}</li>{/each}
        </ul>
      </div>
    {/if}
    <div class="stack tight">
      {#each opened?.games ?? [] as { game } (game.number)}
        <a class="panel row nowrap" href="/pgn?game={game.number}" onclick={() => scrollTo(0, 0)}>
          <span class="muted numeric">{game.number}</span>
          <strong class="grow truncate">{playersOf(game)}</strong>
          <span class="muted small">{tagOf(game, 'Date')}</span>
          <strong>{score(game.result)}</strong>
        </a>
      {/each}
      {#if opened && opened.next !== null}
        <button class="button" disabled={task.busy} onclick={() => opened && read(opened.file, opened)}>
          More games
        </button>
      {/if}
    </div>
  </Page>
{/if}

<script lang="ts">
  import type { Square } from '../../../board/types';
  import { download } from '../../../lib/files';
  import { capitalise } from '../../../lib/format';
  import { range } from '../../../lib/lists';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import ShareLink from '../../../ui/ShareLink.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { readMaze, type Rules } from '../api';
  import { goalOf, GROUNDS, START } from '../board/grounds';
  import MazeBoard from '../board/MazeBoard.svelte';
  import TileIcon from '../board/TileIcon.svelte';
  import Columns from '../Columns.svelte';
  import { fromPuzzle, painted, resized, toFile, toQuery } from '../draft';
  import RulesPanel from '../RulesPanel.svelte';
  import VersionField from '../VersionField.svelte';
  import ParNotice from './ParNotice.svelte';
  import type { Sketch } from './sketch.svelte';

  const SIDES = range(13).map((index) => index + 4);

  let { versions, sketch }: { versions: Rules[]; sketch: Sketch } = $props();

  const { draft } = $derived(sketch);
  const [files, ranks] = $derived([draft.rows[0]?.length ?? 0, draft.rows.length]);
  const rules = $derived(versions.find(({ name }) => name === draft.rules));
  const link = $derived(`/maze/board?${toQuery(draft)}`);

  let brush = $state('#');
  let sharing = $state(false);
  const opening = new Task();

  function paint(square: Square): void {
    if (square === START || square === goalOf(draft.rows)) toast('The start and the goal stay clear.');
    else sketch.change({ rows: painted(draft.rows, square, brush) });
  }

  const resize = (files: number, ranks: number): void => sketch.change({ rows: resized(draft.rows, files, ranks) });
  const open = (file: File): Promise<void> => opening.run(async () => sketch.change(fromPuzzle(await readMaze(file))));
</script>

{#snippet side(label: string, value: number, set: (value: number) => void)}
  <div class="grow">
    <Field {label}>
      <select bind:value={() => value, set}>
        {#each SIDES as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </Field>
  </div>
{/snippet}

<Columns rows={draft.rows}>
  {#snippet board()}<MazeBoard rows={draft.rows} onsweep={paint} />{/snippet}

  <ParNotice maze={toFile({ ...draft, title: '' })} />
  <div class="brushes" role="group" aria-label="What to paint">
    {#each GROUNDS as { symbol, name } (symbol)}
      <button class="button" aria-pressed={brush === symbol} onclick={() => (brush = symbol)}>
        <TileIcon {symbol} size="2rem" />{capitalise(name)}
      </button>
    {/each}
  </div>
  <div class="row fill">
    <a class="button primary" href={link}>Play</a>
    <button class="button" onclick={() => (sharing = true)}>Share</button>
    <button class="button" disabled={!sketch.canUndo} onclick={() => sketch.undo()}>Undo</button>
    <button class="button" onclick={() => sketch.change({ rows: resized([], files, ranks) })}>Wipe</button>
  </div>
  <VersionField {versions} bind:value={() => draft.rules, (rules) => sketch.change({ rules })} />
  <div class="row nowrap">
    {@render side('Files', files, (files) => resize(files, ranks))}
    {@render side('Ranks', ranks, (ranks) => resize(files, ranks))}
  </div>
  <Field label="Title">
    <input maxlength="60" placeholder="Optional" bind:value={() => draft.title, (title) => sketch.change({ title })} />
  </Field>
  <div class="row fill">
    <FileButton label="Open a file" onfile={open} />
    <button class="button" onclick={() => download(`${draft.title || 'puzzle'}.maze`, toFile(draft))}>
      Save as a file
    </button>
  </div>
  <Fault text={opening.error} />
  {#if rules}<RulesPanel {rules} />{/if}
</Columns>

{#if sharing}
  <Dialog title="Share this maze" onclose={() => (sharing = false)}>
    <p class="muted">The link holds the whole board, so nothing is stored in the hall.</p>
    <ShareLink path={link} />
  </Dialog>
{/if}

<style>
  .brushes {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .brushes .button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-1) 0;
    font-size: 0.75rem;
  }
</style>

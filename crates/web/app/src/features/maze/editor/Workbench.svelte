<script lang="ts">
  import { untrack } from 'svelte';
  import { Latest } from '../../../api/latest.svelte';
  import type { Square } from '../../../board/types';
  import { download } from '../../../lib/files';
  import { capitalise } from '../../../lib/format';
  import { range } from '../../../lib/lists';
  import { router } from '../../../routing/router.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import ShareLink from '../../../ui/ShareLink.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import { readMaze, solve, type Rules } from '../api';
  import { goalOf, GROUNDS, START } from '../../../maze/grounds';
  import MazeBoard from '../../../maze/MazeBoard.svelte';
  import TileIcon from '../../../maze/TileIcon.svelte';
  import Columns from '../Columns.svelte';
  import { fromPuzzle, painted, resized, toFile, toQuery } from '../draft';
  import { withoutLine } from '../faults';
  import RulesPanel from '../RulesPanel.svelte';
  import VersionField from '../VersionField.svelte';
  import { verdict } from '../verdict';
  import Drafts from './Drafts.svelte';
  import { keepDraft, type Sketch } from './sketch.svelte';

  const SIDES = range(13).map((index) => index + 4);

  let { versions, sketch }: { versions: Rules[]; sketch: Sketch } = $props();

  const { draft } = $derived(sketch);
  const files = $derived(draft.rows[0]?.length ?? 0);
  const ranks = $derived(draft.rows.length);
  const rules = $derived(versions.find(({ name }) => name === draft.rules));
  const link = $derived(`/maze/board?${toQuery(draft)}`);

  const solver = new Latest(
    () => toFile({ ...draft, title: '' }),
    (maze, signal) => solve(maze, 'length', [], signal).catch((error: unknown) => Promise.reject(withoutLine(error))),
  );
  const par = $derived(solver.current ? solver.value : undefined);
  const fault = $derived(par ? '' : solver.error);
  const hasNoWay = $derived(par?.proven && par.length === null);
  const isGood = $derived(par?.proven && par.length !== null);

  /** The press that is under way, whose squares are one step to undo. */
  let sweep: PointerEvent | undefined;
  let brush = $state('#');
  let sharing = $state(false);
  const opening = new Task();

  function paint(square: Square): void {
    if (square === START || square === goalOf(draft.rows)) toast(t('maze-editor-ends-clear'));
    else sketch.change({ rows: painted(draft.rows, square, brush) }, sweep);
  }

  const resize = (files: number, ranks: number): void => sketch.change({ rows: resized(draft.rows, files, ranks) });
  const openFile = (file: File): Promise<void> =>
    opening.run(async () => open(keepDraft(fromPuzzle(await readMaze(file)))));

  function open(id: string): void {
    router.go(`/maze/editor?draft=${id}`);
    scrollTo({ top: 0, behavior: 'smooth' });
  }

  $effect(() => {
    if (!sketch.overtaken) return;
    untrack(() => {
      sketch.fork();
      router.go(`/maze/editor?draft=${sketch.id}`, { replace: true });
      toast(t('maze-editor-overtaken'));
    });
  });
</script>

<svelte:window onpointerdowncapture={(press) => (sweep = press)} onpointerup={() => (sweep = undefined)} />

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

  <p class={['notice', isGood ? 'good' : (par ?? fault) && 'warning']} role="status">
    <strong>{par ? verdict(par) : fault || t('mazes-finding-par')}</strong>
  </p>
  <div class="brushes" role="group" aria-label={t('maze-editor-brushes')}>
    {#each GROUNDS as { symbol, name } (symbol)}
      <button class="button" aria-pressed={brush === symbol} onclick={() => (brush = symbol)}>
        <TileIcon {symbol} size="2rem" />{capitalise(t(`mazes-ground-${name}`))}
      </button>
    {/each}
  </div>
  <div class="row fill actions">
    <a class="button primary" href={link}>{t('maze-editor-play')}</a>
    <button class="button" onclick={() => (sharing = true)}>{t('common-share')}</button>
    <button class="button" data-repeats disabled={!sketch.canUndo} onclick={() => sketch.undo()}>
      {t('common-undo')}
    </button>
    <button class="button" data-repeats disabled={!sketch.canRedo} onclick={() => sketch.redo()}>
      {t('common-redo')}
    </button>
    <button class="button" onclick={() => sketch.wipe()}>{t('maze-editor-wipe')}</button>
  </div>
  <VersionField {versions} bind:value={() => draft.rules, (rules) => sketch.change({ rules })} />
  <div class="row nowrap">
    {@render side(t('maze-editor-files'), files, (files) => resize(files, ranks))}
    {@render side(t('maze-editor-ranks'), ranks, (ranks) => resize(files, ranks))}
  </div>
  <Field label={t('maze-editor-title')}>
    <input
      maxlength="60"
      placeholder={t('maze-editor-optional')}
      bind:value={() => draft.title, (title) => sketch.rename(title)}
    />
  </Field>
  <div class="row fill">
    <FileButton label={t('maze-editor-open-file')} onfile={openFile} />
    <button class="button" onclick={() => download(`${draft.title || t('maze-editor-file-name')}.maze`, toFile(draft))}>
      {t('maze-editor-save-file')}
    </button>
  </div>
  <Fault text={opening.error} />
  <Drafts current={router.query('draft') ?? ''} onopen={open} />
  {#if rules}<RulesPanel {rules} />{/if}
</Columns>

{#if sharing}
  <Dialog title={t('maze-editor-share')} onclose={() => (sharing = false)}>
    {#if fault || hasNoWay}
      <p class="notice warning" role="alert">
        {t('maze-editor-unshareable', { reason: fault || t('maze-editor-no-way') })}
      </p>
    {:else if par}
      <p class="muted">{t('maze-editor-share-text')}</p>
      <ShareLink path={link} />
    {:else}
      <Spinner />
    {/if}
  </Dialog>
{/if}

<style>
  .actions {
    gap: var(--space-1);
  }
  .actions .button {
    padding-inline: var(--space-2);
  }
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

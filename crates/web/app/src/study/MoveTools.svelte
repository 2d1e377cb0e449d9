<!-- @component Buttons that change the move on the board: promote its variation, annotate it, delete it or undo that. -->
<script lang="ts">
  import up from 'art:icon/arrow-up-from-line';
  import speech from 'art:icon/message-square-text';
  import arrow from 'art:icon/move-up-right';
  import bin from 'art:icon/trash-2';
  import undo from 'art:icon/undo-2';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { confirm } from '../ui/messages.svelte';
  import { t } from '../words';
  import { withWords, wordsOf, type Colour } from './comment';
  import { glyphs } from './tree';
  import { branchOf, pruned } from './edits';
  import type { Study } from './study.svelte';
  import { numbered, ratesMove } from './words';

  let { study, pen = $bindable() }: { study: Study; pen: Colour | undefined } = $props();

  const { current, shown } = $derived(study);
  const RATINGS = [0, 3, 1, 5, 6, 2, 4].map((value) => ({
    value,
    label: value ? glyphs([value]) : t('study-no-mark'),
  }));
  /** The comment as it was when its dialog opened, which is when this is set. Its commands are kept out of sight. */
  let annotating = $state<{ comment: string | null }>();
  $effect(() => (annotating ? study.keeper.hold?.() : undefined));

  async function remove(): Promise<void> {
    if (current === null || !shown) return;
    const count = study.nodes.length - pruned(study.nodes, current).length;
    const title = t('study-delete-moves', {
      move: numbered(shown, study.played[0], study.source.layout),
      count: count - 1,
    });
    if (count === 1 || (await confirm({ title, yes: t('study-delete'), danger: true }))) study.remove(current);
  }
</script>

<IconButton
  art={up}
  label={t('study-promote')}
  disabled={branchOf(study.tree, current) === undefined}
  onclick={() => current !== null && study.promote(current)}
/>
<IconButton art={speech} label={t('study-comment-on')} onclick={() => (annotating = { comment: study.comment })} />
<IconButton
  art={arrow}
  label={t('study-draw')}
  aria-pressed={pen !== undefined}
  onclick={() => (pen = pen ? undefined : 'G')}
/>
<IconButton art={bin} label={t('study-delete-from')} disabled={!shown} onclick={remove} />
<IconButton art={undo} label={t('study-undo-deletion')} disabled={!study.canRestore} onclick={() => study.restore()} />

{#if annotating}
  {const { comment } = $derived(annotating)}
  <Dialog
    title={shown ? numbered(shown, study.played[0], study.source.layout) : t('study-start')}
    onclose={() => (annotating = undefined)}
  >
    {#if shown && current !== null}
      {const others = $derived(shown.nags.filter((nag) => !ratesMove(nag)))}
      <Choice
        label={t('study-mark')}
        options={RATINGS}
        bind:value={
          () => shown.nags.find(ratesMove) ?? 0,
          (nag) => study.annotate(current, { nags: nag ? [nag, ...others] : others })
        }
      />
    {/if}
    <Field label={t('study-comment')}>
      <textarea
        {@attach (field) => void (field.autofocus = true)}
        rows="3"
        maxlength="2000"
        value={wordsOf(comment)}
        oninput={({ currentTarget }) => study.remark(withWords(comment, currentTarget.value))}></textarea>
    </Field>
    {#snippet actions()}<button class="button primary" onclick={() => (annotating = undefined)}>
        {t('study-done')}
      </button>{/snippet}
  </Dialog>
{/if}

<!-- @component Buttons that change the move on the board: promote its variation, annotate it, delete it. -->
<script lang="ts">
  import up from 'art:icon/arrow-up-from-line';
  import speech from 'art:icon/message-square-text';
  import bin from 'art:icon/trash-2';
  import { plural } from '../../lib/format';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { confirm } from '../../ui/messages.svelte';
  import { glyphs } from '../pgn/tree';
  import { branchOf, pruned } from './edits';
  import type { Study } from './study.svelte';
  import { numbered, ratesMove } from './words';

  let { study }: { study: Study } = $props();

  const { current, shown } = $derived(study);
  const RATINGS = [0, 3, 1, 5, 6, 2, 4].map((value) => ({ value, label: value ? glyphs([value]) : 'None' }));
  let annotating = $state(false);

  async function remove(): Promise<void> {
    if (current === null || !shown) return;
    const count = study.nodes.length - pruned(study.nodes, current).length;
    const title = `Delete ${numbered(shown)} and the ${plural(count - 1, 'move')} after it?`;
    if (count === 1 || (await confirm({ title, yes: 'Delete', danger: true }))) study.remove(current);
  }
</script>

<IconButton
  art={up}
  label="Promote this variation"
  disabled={branchOf(study.tree, current) === undefined}
  onclick={() => current !== null && study.promote(current)}
/>
<IconButton art={speech} label="Comment on this move" disabled={!shown} onclick={() => (annotating = true)} />
<IconButton art={bin} label="Delete from here" disabled={!shown} onclick={remove} />

{#if annotating && shown && current !== null}
  {const others = $derived(shown.nags.filter((nag) => !ratesMove(nag)))}
  <Dialog title={numbered(shown)} onclose={() => (annotating = false)}>
    <Choice
      label="Mark"
      options={RATINGS}
      bind:value={
        () => shown.nags.find(ratesMove) ?? 0,
        (nag) => study.annotate(current, { nags: nag ? [nag, ...others] : others })
      }
    />
    <Field label="Comment">
      <textarea
        rows="3"
        maxlength="2000"
        bind:value={() => shown.comment ?? '', (text) => study.annotate(current, { comment: text || null })}></textarea>
    </Field>
    {#snippet actions()}<button class="button primary" onclick={() => (annotating = false)}>Done</button>{/snippet}
  </Dialog>
{/if}

<!-- @component What is wrong with the draft, or word that nothing is. -->
<script lang="ts">
  import { capitalise } from '../../../lib/format';
  import { listOf, t } from '../../../words';
  import type { Editor } from './editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const faults = $derived(editor.check.value?.faults);
  const unused = $derived.by(() => {
    const { pieces } = editor.draft;
    const promotions = pieces.flatMap(({ promotion }) => promotion?.to ?? []);
    return pieces.filter(({ start, letter }) => !start?.length && !promotions.includes(letter)).map(({ name }) => name);
  });

  /** A fault's key is a path in the army's file. A player knows the piece by its name. */
  function sentence(key: string, reason: string): string {
    const index = /^pieces\[(\d+)\]/.exec(key)?.[1];
    if (index)
      return t('war-editor-fault-of', {
        subject: editor.draft.pieces[Number(index)]?.name || t('war-editor-a-piece'),
        reason,
      });
    if (key === 'title') return t('war-editor-fault-of', { subject: t('war-editor-army-name'), reason });
    return t('war-editor-fault', { reason });
  }
</script>

{#if editor.check.error}
  <p class="notice warning">{editor.check.error}</p>
{:else if faults?.length}
  <ul class="notice danger plain-list stack tight" aria-label={t('war-editor-faults')}>
    {#each faults as { key, reason }, index (index)}<li>{capitalise(sentence(key, reason))}</li>{/each}
  </ul>
{:else if faults && unused.length > 0}
  <p class="notice warning">{t('war-editor-unused', { pieces: listOf(unused) })}</p>
{:else if faults}
  <p class="notice good">{t('war-editor-ready', { enemy: editor.enemy.title })}</p>
{/if}

<style>
  ul.notice {
    padding: var(--space-3) var(--space-4);
  }
</style>

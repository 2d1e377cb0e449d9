<!-- @component What is wrong with the draft, or word that nothing is. -->
<script lang="ts">
  import { capitalise } from '../../../lib/format';
  import type { Editor } from './editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const faults = $derived(editor.check.value?.faults);

  /** A fault's key is a path in the army's file. A player knows the piece by its name. */
  function subject(key: string): string {
    const index = /^pieces\[(\d+)\]/.exec(key)?.[1];
    const name = index ? editor.draft.pieces[Number(index)]?.name || 'a piece' : { title: 'the army’s name' }[key];
    return name ? `${name}: ` : '';
  }
</script>

{#if editor.check.error}
  <p class="notice warning">{editor.check.error}</p>
{:else if faults?.length}
  <ul class="notice danger plain-list stack tight" aria-label="Faults">
    {#each faults as { key, reason }, index (index)}<li>{capitalise(subject(key) + reason)}.</li>{/each}
  </ul>
{:else if faults}
  <p class="notice good">Ready to play against {editor.enemy.title}.</p>
{/if}

<style>
  ul.notice {
    padding: var(--space-3) var(--space-4);
  }
</style>

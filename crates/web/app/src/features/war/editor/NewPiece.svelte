<!-- @component Where a new piece comes from: a blank, the library, or Betza's notation. -->
<script lang="ts">
  import { api, call } from '../../../api/client';
  import { pieceOf } from '../../../armies/draft';
  import PieceIcon from '../../../board/pieces/PieceIcon.svelte';
  import { capitalise } from '../../../lib/format';
  import Dialog from '../../../ui/Dialog.svelte';
  import Load from '../../../ui/Load.svelte';
  import { t } from '../../../words';
  import BetzaField from './BetzaField.svelte';
  import type { Editor } from './editor.svelte';
  import { addPiece, type Model } from './edits';

  let { editor, onclose }: { editor: Editor; onclose: () => void } = $props();

  function add(model?: Model): void {
    addPiece(editor.draft, model);
    editor.selected = editor.draft.pieces.length - 1;
    onclose();
  }
</script>

<Dialog title={t('war-editor-new-piece')} wide {onclose}>
  <button class="button primary" onclick={() => add()}>{t('war-editor-blank-piece')}</button>
  <h3>{t('war-editor-library')}</h3>
  <Load from={() => call(api.GET('/api/armies/pieces'))}>
    {#snippet children(pieces)}
      <div class="grid">
        {#each pieces as piece (piece.betza)}
          <button class="button" onclick={() => add(piece)}>
            <PieceIcon piece={pieceOf(piece)} size="2.25rem" />
            <span>{capitalise(piece.name)}<small class="muted">{piece.betza}</small></span>
          </button>
        {/each}
      </div>
    {/snippet}
  </Load>
  <BetzaField text="" onread={(movement) => add({ movement })} />
</Dialog>

<style>
  .grid {
    --column: 9.5rem;
    gap: var(--space-2);
  }
  .grid button {
    justify-content: flex-start;
    padding-inline: var(--space-2);
    text-align: left;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>

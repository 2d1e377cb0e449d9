<!-- @component The editor's tab for what each piece is and does. -->
<script lang="ts">
  import plus from 'art:icon/plus';
  import { pieceOf } from '../../../armies/draft';
  import Icon from '../../../ui/Icon.svelte';
  import type { Editor } from './editor.svelte';
  import { freeLetters, reletter } from './edits';
  import Identity from './Identity.svelte';
  import MoveGrid from './MoveGrid.svelte';
  import PieceButton from '../../../board/pieces/PieceButton.svelte';
  import { t } from '../../../words';
  import NewPiece from './NewPiece.svelte';
  import Powers from './Powers.svelte';
  import Prey from './Prey.svelte';

  let { editor }: { editor: Editor } = $props();

  const draft = $derived(editor.draft);
  const piece = $derived(editor.piece);
  let adding = $state(false);
</script>

<div class="row" role="group" aria-label={t('war-editor-pieces')}>
  {#each draft.pieces as each, index (index)}
    <PieceButton piece={pieceOf(each)} pressed={each === piece} onclick={() => (editor.selected = index)} />
  {/each}
  <button class="button" disabled={freeLetters(draft).length === 0} onclick={() => (adding = true)}>
    <Icon art={plus} />{t('war-editor-new-piece')}
  </button>
</div>

{#if adding}<NewPiece {editor} onclose={() => (adding = false)} />{/if}

{#if piece}
  <Identity {editor} />
  <MoveGrid {editor} />
  <hr />
  <Powers {editor} />
  <Prey {editor} />
  <div class="row end">
    <button
      class="button danger"
      disabled={draft.pieces.length === 1}
      onclick={() => reletter(draft, piece.letter, null)}
    >
      {t('war-editor-remove-piece', { piece: piece.name })}
    </button>
  </div>
{/if}

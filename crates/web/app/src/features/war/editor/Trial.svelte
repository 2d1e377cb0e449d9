<!-- @component A board on which to move both armies by hand, before anything is saved. -->
<script lang="ts">
  import { api, call } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import Board from '../../../board/Board.svelte';
  import { isPass, readFen, squaresOf, withMove } from '../../../board/position';
  import { handsOf } from '../../../game/description';
  import Inspector from '../../../game/rules/Inspector.svelte';
  import type { Kind } from '../../../game/types';
  import Fault from '../../../ui/Fault.svelte';
  import { t } from '../../../words';
  import type { Editor } from './editor.svelte';
  import EnemyPicker from './EnemyPicker.svelte';
  import Faults from './Faults.svelte';

  let { editor }: { editor: Editor } = $props();

  const toml = $derived(editor.check.value?.board ? editor.check.value.toml : null);
  let moves = $derived.by((): string[] => (void [toml, editor.enemy], []));
  let inspected = $derived.by((): Kind | undefined => void moves);

  const preview = new Latest(
    () => ({ toml, black: editor.enemy.choice, moves }),
    async ({ toml, ...rest }, signal) =>
      toml ? call(api.POST('/api/preview', { body: { game: 'war', white: { toml }, ...rest }, signal })) : undefined,
  );
</script>

{#if !toml}
  <div class="row"><EnemyPicker {editor} /></div>
  <Faults {editor} />
{:else if preview.value}
  {const { board, fen, turn, check, legal, outcome, moves: confirmed } = $derived(preview.value)}
  {const position = $derived(withMove(readFen(fen, board.kinds), moves[confirmed.length] ?? '', turn, board.kinds))}
  {const pass = $derived(preview.current ? legal.find(isPass) : undefined)}
  <div class="split">
    <Board
      label={t('war-editor-trial-board')}
      layout={board}
      {position}
      hands={handsOf(board)}
      side={turn}
      moves={preview.current ? legal : []}
      lastMove={squaresOf(moves.at(-1))}
      {check}
      onmove={(move) => (moves = [...moves, move])}
      ontap={(_, kind) => (inspected = kind)}
    />
    <div class="stack">
      <p class="notice" role="status">{outcome?.text ?? t('war-editor-trial-turn', { side: turn })}</p>
      <div class="row nowrap">
        <button class="button grow" disabled={moves.length === 0} onclick={() => (moves = moves.slice(0, -1))}>
          {t('war-editor-take-back')}
        </button>
        <button class="button grow" disabled={moves.length === 0} onclick={() => (moves = [])}>
          {t('war-editor-start-again')}
        </button>
      </div>
      <div class="row"><EnemyPicker {editor} /></div>
      {#if pass}<button class="button" onclick={() => (moves = [...moves, pass])}>{t('table-pass')}</button>{/if}
      <Inspector bind:kind={inspected} {board} orientation="white" />
    </div>
  </div>
{/if}
<Fault text={preview.error} />

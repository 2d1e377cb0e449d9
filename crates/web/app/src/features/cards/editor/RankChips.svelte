<!-- @component Some of the six ranks, each shown as the chess piece that has it. -->
<script lang="ts" module>
  export const COMMONERS = 'PNBRQ';
  export const LETTERS = ['P', 'N', 'B', 'R', 'Q', 'K'] as const;
  export const NAMES = { P: 'pawn', N: 'knight', B: 'bishop', R: 'rook', Q: 'queen', K: 'king' } as const;
</script>

<script lang="ts">
  import { t } from '../../../words';

  interface Props {
    letters: string;
    withKing?: boolean;
    onchange: (letters: string) => void;
  }
  let { letters, withKing = false, onchange }: Props = $props();

  function toggle(letter: string): void {
    const next = LETTERS.filter((other) => letters.includes(other) !== (other === letter)).join('');
    if (next) onchange(next);
  }
</script>

<div class="row" role="group" aria-label={t('card-editor-pieces')}>
  {#each LETTERS.filter((letter) => letter !== 'K' || withKing || letters.includes(letter)) as letter (letter)}
    <button type="button" class="button small" aria-pressed={letters.includes(letter)} onclick={() => toggle(letter)}>
      {t(`card-editor-piece-${NAMES[letter]}`)}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 2px;
  }
  .row .button {
    flex: auto;
    min-width: 0;
    padding-inline: 2px;
    font-size: 0.8rem;
  }
</style>

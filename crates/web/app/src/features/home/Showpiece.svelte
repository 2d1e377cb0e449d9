<!-- @component The home page's picture: a position from a famous game, which leads to its puzzle. -->
<script lang="ts">
  import Diagram from '../../board/Diagram.svelte';
  import { readFen } from '../../board/position';
  import { SIDES } from '../../board/types';
  import { t } from '../../words';

  const NAMES = { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight', P: 'pawn' };
  const kinds = SIDES.flatMap((side) =>
    Object.entries(NAMES).map(([code, name]) => ({ side, code, name, art: `chess/${name}` })),
  );
  const position = readFen('4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4', kinds);
</script>

<figure class="stack tight">
  <a class="frame" href="/puzzles/opera" aria-label={t('home-showpiece')}>
    <Diagram layout={{ files: 8, ranks: 8, surface: 'checkered' }} {position} lastMove={['f6', 'd7']} />
  </a>
  <figcaption class="muted small">{t('home-showpiece')}</figcaption>
</figure>

<style>
  .frame {
    padding: 0.6rem;
    border-radius: var(--radius-large);
    background: #4a3520;
    box-shadow: var(--shadow-large);
  }
  figcaption {
    margin-top: var(--space-1);
    text-align: center;
  }
</style>

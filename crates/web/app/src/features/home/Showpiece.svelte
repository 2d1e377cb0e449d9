<!-- @component The home page's board: a game that is being played, or else a famous position that leads to its puzzle. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import Diagram from '../../board/Diagram.svelte';
  import { readFen } from '../../board/position';
  import { SIDES } from '../../board/types';
  import { playerName } from '../../game/words';
  import { t } from '../../words';

  let { games = [] }: { games?: Schema<'GameSummary'>[] } = $props();

  const NAMES = { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight', P: 'pawn' };
  const kinds = SIDES.flatMap((side) =>
    Object.entries(NAMES).map(([code, name]) => ({ side, code, name, art: `chess/${name}` })),
  );
  const OPERA = { fen: '4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4', lastMove: ['f6', 'd7'] };

  /** The board stays with a game while that is listed, though newer ones begin. */
  let followed: string | undefined;
  const game = $derived.by(() => {
    const shown = games.find(({ id }) => id === followed) ?? games[0];
    followed = shown?.id;
    return shown;
  });
  const caption = $derived.by(() => {
    if (!game) return t('home-showpiece');
    const [white = '', black = ''] = SIDES.map((side) => playerName(game.players, side, game.notation));
    return t('tonight-live', { white, black });
  });
</script>

<figure class={['stack tight', { live: game }]}>
  <a class="frame" href={game ? `/game/${game.id}` : '/puzzles/opera'} aria-label={caption}>
    <Diagram
      layout={{ files: 8, ranks: 8, surface: 'checkered' }}
      position={readFen(game?.fen ?? OPERA.fen, kinds)}
      lastMove={game ? [] : OPERA.lastMove}
    />
  </a>
  <figcaption class="muted small">{caption}</figcaption>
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
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import type { PieceName, Turn } from './api';
  import MazeBoard from '../../maze/MazeBoard.svelte';
  import Step from '../../guide/Step.svelte';
  import { t } from '../../words';

  /** Turns from `knight a1 b3`, or `rook b3` for a switch. */
  function route(...legs: `${PieceName} ${string}`[]): Turn[] {
    return legs.map((text) => {
      const [piece, from = null, to = from] = text.split(' ') as [PieceName, ...string[]];
      const kind = from === to ? 'switch' : 'move';
      return { piece, from, to, kind, text, words: text, clears: [], combo: null, solves: false };
    });
  }
</script>

{#snippet maze(rows: string, turns: Turn[], label: string)}
  <div role="img" aria-label={label}><div inert><MazeBoard rows={rows.split(' ')} {turns} /></div></div>
{/snippet}

<Step title={t('mazes-guide-cross')}>
  {#snippet picture()}
    {@render maze(
      '#.... ..~#. .#^.. .#..* .~.o.',
      route('rook a1 a4', 'rook a4 b4', 'rook b4 b5'),
      t('mazes-guide-cross-picture'),
    )}
  {/snippet}
  {t('mazes-guide-cross-text')}
</Step>
<Step title={t('mazes-guide-piece')}>
  {#snippet picture()}
    {@render maze(
      '#.... ~.#.# ..~^. ~~#.* .o...',
      route('knight a1 b3', 'rook b3', 'rook b3 b5'),
      t('mazes-guide-piece-picture'),
    )}
  {/snippet}
  {t('mazes-guide-piece-text')}
</Step>
<Step title={t('mazes-guide-par')}>
  {#snippet picture()}
    {@render maze(
      '..#.. .^.$. ..#.* ~$.#. ..o..',
      route('king a1 b2', 'king b2 b3', 'king b3 c4'),
      t('mazes-guide-par-picture'),
    )}
  {/snippet}
  {t('mazes-guide-par-text')}
</Step>

<style>
  [role='img'] {
    width: 14.5rem;
  }
</style>

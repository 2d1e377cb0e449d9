import art from 'art:emoji/open-book';
import type { Feature } from '../../shell/feature';

export default {
  order: 70,
  routes: [{ path: '/pgn', page: () => import('./PgnPage.svelte') }],
  cards: [
    {
      title: 'Open a PGN',
      text: 'Step through games from a file, add variations, and have the engine review them.',
      href: '/pgn',
      art,
    },
  ],
} satisfies Feature;

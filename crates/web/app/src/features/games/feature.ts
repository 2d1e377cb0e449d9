import art from 'art:emoji/card-file-box';
import type { Feature } from '../../shell/feature';

export default {
  order: 60,
  routes: [{ path: '/games', page: () => import('./MyGames.svelte') }],
  nav: { label: 'My games', href: '/games' },
  cards: [{ title: 'My games', text: 'Go on with a game, or replay one that you finished.', href: '/games', art }],
} satisfies Feature;

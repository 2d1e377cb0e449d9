import art from 'art:emoji/high-voltage';
import type { Feature } from '../../shell/feature';

export default {
  order: 62,
  routes: [
    { path: '/puzzles', page: () => import('./PuzzlesPage.svelte') },
    { path: '/puzzles/:id', page: () => import('./PuzzlePage.svelte') },
  ],
  cards: [{ title: 'menu-puzzles', text: 'menu-puzzles-text', href: '/puzzles', art }],
} satisfies Feature;

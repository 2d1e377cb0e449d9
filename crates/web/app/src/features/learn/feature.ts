import art from 'art:emoji/graduation-cap';
import type { Feature } from '../../shell/feature';

export default {
  order: 60,
  routes: [
    { path: '/learn', page: () => import('./LearnPage.svelte') },
    { path: '/learn/:topic', page: () => import('./LearnPage.svelte') },
  ],
  cards: [
    {
      title: 'How to play',
      text: 'Each of the hall’s games in a few pictures, from how a pawn moves to how a tournament runs.',
      href: '/learn',
      art,
    },
  ],
} satisfies Feature;

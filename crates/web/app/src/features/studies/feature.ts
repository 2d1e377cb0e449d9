import art from 'art:emoji/blue-book';
import type { Feature } from '../../shell/feature';

export default {
  order: 64,
  routes: [
    { path: '/studies', page: () => import('./StudiesPage.svelte') },
    { path: '/studies/:id', page: () => import('./StudyPage.svelte') },
    { path: '/studies/:id/projector', page: () => import('./Projector.svelte'), bare: true, stays: true },
  ],
  cards: [{ title: 'menu-studies', text: 'menu-studies-text', href: '/studies', art }],
} satisfies Feature;

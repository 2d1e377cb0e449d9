import art from 'art:emoji/bookmark';
import type { Feature } from '../../shell/feature';

export default {
  order: 63,
  routes: [
    { path: '/classes', page: () => import('./ClassesPage.svelte') },
    { path: '/classes/card', page: () => import('./CardPage.svelte') },
    { path: '/classes/:id', page: () => import('./ClassPage.svelte') },
    { path: '/homework/:id', page: () => import('./HomeworkPage.svelte') },
  ],
  cards: [{ section: 'club', title: 'menu-classes', text: 'menu-classes-text', href: '/classes', art }],
} satisfies Feature;

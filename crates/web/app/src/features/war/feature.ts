import art from 'art:emoji/crossed-swords';
import type { Feature } from '../../shell/feature';

export default {
  order: 20,
  routes: [
    { path: '/armies', page: () => import('./Gallery.svelte') },
    { path: '/armies/editor', page: () => import('./editor/EditorPage.svelte') },
    { path: '/armies/sheet', page: () => import('./Sheet.svelte') },
    { path: '/armies/:id', page: () => import('./ArmyPage.svelte') },
  ],
  cards: [
    {
      section: 'games',
      title: 'menu-war',
      text: 'menu-war-text',
      href: '/armies',
      art,
    },
  ],
  guide: {
    topic: 'war',
    title: 'menu-war',
    steps: () => import('./GuideSteps.svelte'),
    start: { label: 'menu-war-start', href: '/armies' },
  },
} satisfies Feature;

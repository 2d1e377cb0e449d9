import art from 'art:emoji/compass';
import type { Feature } from '../../shell/feature';

export default {
  order: 40,
  routes: [
    { path: '/maze', page: () => import('./daily/Daily.svelte') },
    { path: '/maze/daily/:day', page: () => import('./daily/Daily.svelte') },
    { path: '/maze/archive', page: () => import('./daily/Archive.svelte') },
    { path: '/maze/practice', page: () => import('./Practice.svelte') },
    { path: '/maze/packs', page: () => import('./packs/Packs.svelte') },
    { path: '/maze/packs/:pack/:number', page: () => import('./packs/PackMaze.svelte') },
    { path: '/maze/sheet', page: () => import('./Worksheet.svelte') },
    { path: '/maze/race/:id', page: () => import('./race/RacePage.svelte') },
    { path: '/maze/race/:id/projector', page: () => import('./race/ProjectorPage.svelte'), stays: true },
    { path: '/maze/editor', page: () => import('./editor/Editor.svelte') },
    { path: '/maze/board', page: () => import('./Linked.svelte') },
  ],
  cards: [
    {
      section: 'games',
      title: 'menu-maze',
      text: 'menu-maze-text',
      href: '/maze',
      art,
    },
  ],
  guide: {
    topic: 'maze',
    title: 'menu-maze',
    steps: () => import('./GuideSteps.svelte'),
    start: { label: 'menu-maze-start', href: '/maze' },
  },
} satisfies Feature;

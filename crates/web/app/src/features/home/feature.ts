import type { Feature } from '../../shell/feature';

export default {
  order: 0,
  routes: [
    { path: '/', page: () => import('./Home.svelte') },
    { path: '/credits', page: () => import('./Credits.svelte') },
  ],
} satisfies Feature;

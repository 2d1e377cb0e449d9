import type { Feature } from '../../shell/feature';

export default {
  order: 10,
  routes: [
    { path: '/play', page: () => import('./NewGame.svelte') },
    { path: '/play/:against', page: () => import('./NewGame.svelte') },
    { path: '/join/:id', page: () => import('./InvitationPage.svelte') },
    { path: '/game/:id', page: () => import('./GamePage.svelte') },
  ],
  nav: { label: 'Play', href: '/play' },
} satisfies Feature;

import art from 'art:emoji/sports-medal';
import type { Feature } from '../../shell/feature';

export default {
  order: 55,
  routes: [
    { path: '/sign-in', page: () => import('./SignIn.svelte') },
    { path: '/sign-up', page: () => import('./SignIn.svelte') },
    { path: '/account', page: () => import('./AccountPage.svelte') },
    { path: '/account/confirm', page: () => import('./ConfirmAddress.svelte') },
    { path: '/admin', page: () => import('./admin/AdminPage.svelte') },
    { path: '/members', page: () => import('./MembersPage.svelte') },
    { path: '/members/:name', page: () => import('./ProfilePage.svelte') },
  ],
  cards: [
    {
      section: 'club',
      title: 'menu-leaderboards',
      text: 'menu-leaderboards-text',
      href: '/members',
      art,
    },
  ],
} satisfies Feature;

import dragon from 'art:emoji/dragon';
import friends from 'art:emoji/handshake';
import screen from 'art:emoji/mobile-phone';
import bot from 'art:emoji/robot';
import type { Feature } from '../../shell/feature';

export default {
  order: 1,
  routes: [
    { path: '/play', page: () => import('./NewGame.svelte') },
    { path: '/play/:against', page: () => import('./NewGame.svelte') },
    { path: '/quick/:clock', page: () => import('./QuickGame.svelte') },
    { path: '/join/:id', page: () => import('./InvitationPage.svelte') },
    { path: '/game/:id', page: () => import('./GamePage.svelte') },
  ],
  cards: [
    {
      section: 'play',
      title: 'menu-friend',
      text: 'menu-friend-text',
      href: '/play/friend',
      art: friends,
    },
    { section: 'play', title: 'menu-bot', text: 'menu-bot-text', href: '/play/bot', art: bot },
    {
      section: 'play',
      title: 'menu-screen',
      text: 'menu-screen-text',
      href: '/play/screen',
      art: screen,
    },
    {
      section: 'games',
      title: 'menu-relatives',
      text: 'menu-relatives-text',
      href: '/play/bot?game=xiangqi',
      art: dragon,
    },
  ],
  guide: {
    topic: 'chess',
    title: 'menu-chess',
    steps: () => import('./GuideSteps.svelte'),
    start: { label: 'menu-bot', href: '/play/bot' },
  },
} satisfies Feature;

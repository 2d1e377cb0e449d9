import art from 'art:emoji/timer-clock';
import type { Feature } from '../../shell/feature';

export default {
  order: 80,
  routes: [{ path: '/clock', page: () => import('./ClockPage.svelte'), bare: true }],
  cards: [{ title: 'Chess clock', text: 'Lay a phone beside a real board. It needs no network.', href: '/clock', art }],
} satisfies Feature;

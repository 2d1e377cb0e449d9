import art from 'art:emoji/joker';
import type { Feature } from '../../shell/feature';

export default {
  order: 30,
  routes: [
    { path: '/cards', page: () => import('./CardsHome.svelte') },
    { path: '/cards/all', page: () => import('./Gallery.svelte') },
    { path: '/cards/ladder', page: () => import('./ladder/LadderPage.svelte') },
    { path: '/cards/editor', page: () => import('./editor/EditorPage.svelte') },
    { path: '/cards/deck/:key', page: () => import('./decks/DeckPage.svelte') },
    { path: '/cards/shared/:id', page: () => import('./decks/SharedDeck.svelte') },
  ],
  cards: [
    {
      section: 'games',
      title: 'menu-cards',
      text: 'menu-cards-text',
      href: '/cards',
      art,
    },
  ],
  table: { when: (view) => view.cards != null, load: () => import('./table/CardTable.svelte') },
  guest: { when: (invitation) => invitation.club_cards !== null, load: () => import('./GuestFields.svelte') },
  guide: {
    topic: 'cards',
    title: 'menu-cards',
    steps: () => import('./GuideSteps.svelte'),
    start: { label: 'menu-cards-start', href: '/cards' },
  },
} satisfies Feature;

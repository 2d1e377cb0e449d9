export const TOPICS = {
  chess: {
    title: 'Chess',
    guide: () => import('./guides/Chess.svelte'),
    start: { label: 'Play the bot', href: '/play/bot' },
  },
  war: {
    title: 'Chess War',
    guide: () => import('./guides/War.svelte'),
    start: { label: 'Meet the armies', href: '/armies' },
  },
  cards: {
    title: 'Card chess',
    guide: () => import('./guides/Cards.svelte'),
    start: { label: 'Go to the guided game', href: '/cards' },
  },
  maze: {
    title: 'Mazechess',
    guide: () => import('./guides/Maze.svelte'),
    start: { label: 'Solve today’s maze', href: '/maze' },
  },
  tournaments: {
    title: 'Tournaments',
    guide: () => import('./guides/Tournament.svelte'),
    start: { label: 'Find or run a tournament', href: '/events' },
  },
};

export type Topic = keyof typeof TOPICS;

export function isTopic(name: string): name is Topic {
  return Object.hasOwn(TOPICS, name);
}

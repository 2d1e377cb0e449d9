import type { Card, Section } from './feature';
import { features } from './features';

const TITLES: Record<Section, string> = { play: 'Play', games: 'More games', club: 'Club', learn: 'Learn' };
const cards = features.flatMap((feature) => feature.cards ?? []);

/** All that the hall has, grouped as both the navigation and the home page show it. */
export const sections: { id: string; title: string; cards: Card[] }[] = Object.entries(TITLES).map(([id, title]) => ({
  id,
  title,
  cards: cards.filter(({ section = 'learn' }) => section === id),
}));

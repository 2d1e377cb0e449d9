import figures from 'arts:figure/jump-across,body-swapping,boot-prints,thrown-spear,dungeon-gate,teleport,harpoon-chain,swordman,bowman,pegasus,black-knight-helm,duality-mask,fire-bomb,raise-zombie,queen-crown,focused-lightning,crystal-ball,robber-mask,magic-swirl,horseshoe,barricade,wingfoot,pouring-chalice,crystal-growth,crown,trumpet-flag,magic-palm,magic-shield,snowflake-2,sword-clash,ghost,backward-time,book-pile,stone-wall,crenel-crown,meditation,well,medieval-gate,pikeman,angel-wings,defensive-wall,cannon,roman-shield,centaur,fog,templar-shield,stone-bust,swordwoman,spell-book';
import { api, call, type Schema } from '../../api/client';
import type { Art } from '../../ui/art';
import { t } from '../../words';
import { locale } from '../../words/language';

export type Face = Schema<'CardFace'>;
export type Deck = Schema<'Deck'>;

export type OpenCards = Schema<'CardTable'>;
export type ActiveCard = Schema<'ActiveCard'>;
export type ClubCard = Schema<'CardDesign'>;

/** A deck with the key that links and forms know it by. A ready deck's name changes with the language, and its key never. */
export interface ListedDeck {
  key: string;
  deck: Deck;
}

export interface Catalogue {
  cards: Face[];
  decks: ListedDeck[];
}

export const DECK_SIZE = 24;
export const MOST_COPIES = 2;
export const MANA = 10;

export const KINDS: readonly Face['kind'][] = ['action', 'instant', 'permanent'];

let catalogue: Schema<'CardCatalogue'> | undefined;

/** The built-in cards and the ready decks. */
export async function fetchCatalogue(): Promise<Catalogue> {
  const { cards, decks, deck_ids } = (catalogue ??= await call(api.GET('/api/cards')));
  return { cards, decks: decks.map((deck, index) => ({ key: deck_ids[index] ?? '', deck })) };
}

/** A club's card may borrow a built-in card's picture, or show an emoji. With neither it gets a book. */
export function pictureOf({ art }: Pick<Face, 'art'>): Art | string | undefined {
  if (Object.hasOwn(figures, art)) return figures[art];
  return /^\p{Extended_Pictographic}/u.test(art) ? art : figures['spell-book'];
}

export const PICTURES = Object.keys(figures);

export const clubOf = (deck: Deck): ClubCard[] => deck.club ?? [];

/** The club cards in a deck's list that are not among a game's. */
export function foreignCards(deck: Deck, club: readonly Face[]): ClubCard[] {
  const printed = ({ id, name, kind, cost }: ClubCard | Face): string => JSON.stringify([id, name, kind, cost]);
  // A card without a text is worded by the hall.
  const isIt = (own: ClubCard, face: Face): boolean =>
    printed(own) === printed(face) && (!own.text || own.text === face.text);
  return clubOf(deck).filter((own) => deck.cards[own.id] && !club.some((face) => isIt(own, face)));
}

export function byCost(one: Face, other: Face): number {
  return one.cost - other.cost || one.name.localeCompare(other.name, locale);
}

/** All that is printed on a card, for a screen reader. */
export function spoken({ name, kind, cost, text, ends }: Face): string {
  return t('cards-spoken', {
    name,
    kind: t(`cards-kind-${kind}`).toLocaleLowerCase(locale),
    cost,
    text,
    ends: ends ?? '',
  }).trim();
}

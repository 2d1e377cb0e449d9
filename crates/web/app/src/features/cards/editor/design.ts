// A card as the editor changes it. Every change gives a new card, whose parts fit together as far as that can be decided for its author.
import type { Schema } from '../../../api/client';
import type { ClubCard } from '../cards';

export type Target = Schema<'CardTarget'>;
export type Effect = Schema<'CardEffect'>;
export type Spot = Schema<'CardSpot'>;
export type Verb = Effect['do'];
/** The keys by which an effect names a target. */
export type Slot = 'on' | 'to' | 'with';

export const SPOTS = ['first', 'second', 'third'] as const;
export const MOST_EFFECTS = 4;
const MOST_CHOICES = 2;

interface Recipe {
  /** Also the picture of a card that has none yet. */
  art: string;
  effect: Effect;
  /** The targets that it acts on, if the card has none to share. */
  slots?: Partial<Record<Slot, Target>>;
  lasts?: true;
}

const OWN: Target = { pick: 'own' };
const ENEMY: Target = { pick: 'enemy', pieces: 'P' };
const HOME: Target = { pick: 'empty', ranks: [2, 2] };

export const RECIPES: Record<Verb, Recipe> = {
  move: { art: 'teleport', effect: { do: 'move' }, slots: { on: OWN, to: { pick: 'empty' } } },
  swap: { art: 'body-swapping', effect: { do: 'swap' }, slots: { on: OWN, with: OWN } },
  shift: { art: 'wingfoot', effect: { do: 'shift', by: [0, 1] }, slots: { on: OWN } },
  remove: { art: 'focused-lightning', effect: { do: 'remove' }, slots: { on: ENEMY } },
  summon: { art: 'swordman', effect: { do: 'summon', piece: 'P' }, slots: { on: HOME } },
  revive: { art: 'raise-zombie', effect: { do: 'revive', pieces: 'BN' }, slots: { on: HOME } },
  change: {
    art: 'black-knight-helm',
    effect: { do: 'change', into: 'N' },
    slots: { on: { pick: 'own', pieces: 'P' } },
  },
  convert: { art: 'duality-mask', effect: { do: 'convert' }, slots: { on: ENEMY } },
  freeze: { art: 'snowflake-2', effect: { do: 'freeze' }, slots: { on: { pick: 'enemy' } }, lasts: true },
  shield: { art: 'magic-shield', effect: { do: 'shield' }, slots: { on: OWN }, lasts: true },
  wall: { art: 'stone-wall', effect: { do: 'wall' }, slots: { on: { pick: 'empty' } }, lasts: true },
  moves: { art: 'centaur', effect: { do: 'moves', pieces: 'B', moves: [{ type: 'leap', by: [1, 2] }] }, lasts: true },
  mana: { art: 'crystal-growth', effect: { do: 'mana', amount: 2 } },
  draw: { art: 'crystal-ball', effect: { do: 'draw', count: 1 } },
  discard: { art: 'robber-mask', effect: { do: 'discard', count: 1 } },
  dispel: { art: 'magic-swirl', effect: { do: 'dispel', count: 1 } },
  undo: { art: 'backward-time', effect: { do: 'undo' } },
  income: { art: 'well', effect: { do: 'income', amount: 1 }, lasts: true },
  price: { art: 'medieval-gate', effect: { do: 'price', amount: -1 }, lasts: true },
  'hand-size': { art: 'book-pile', effect: { do: 'hand-size', amount: 1 }, lasts: true },
  silence: { art: 'meditation', effect: { do: 'silence' }, lasts: true },
};

export const slotsOf = (effect: Effect): Slot[] => Object.keys(RECIPES[effect.do].slots ?? {}) as Slot[];

export function spotOf(effect: Effect, slot: Slot): Spot {
  return (effect as Partial<Record<Slot, Spot>>)[slot] ?? (slot === 'on' ? 'first' : 'second');
}

export const lasts = (card: ClubCard): boolean => card.effects.some((effect) => RECIPES[effect.do].lasts);
export const marksPieces = (card: ClubCard): boolean =>
  card.effects.some((effect) => effect.do === 'freeze' || effect.do === 'shield');

export function kindsFor(card: ClubCard): ClubCard['kind'][] {
  if (card.effects.some((effect) => effect.do === 'undo')) return ['instant'];
  return [lasts(card) ? 'permanent' : 'action', 'instant'];
}

/** With the kind, the answer and the ending that its effects call for. */
export function settled(card: ClubCard): ClubCard {
  const kinds = kindsFor(card);
  const kind = kinds.includes(card.kind) ? card.kind : (kinds[0] ?? 'instant');
  const answers = kind === 'instant' ? (card.answers ?? (kinds.length === 1 ? 'move' : undefined)) : undefined;
  const counts = Object.entries(card.until ?? {}).filter(([trigger]) => trigger !== 'piece-moves' || marksPieces(card));
  const until = counts.length > 0 ? Object.fromEntries(counts) : { 'opponent-turns': 2 };
  return { ...card, kind, answers, until: lasts(card) ? until : undefined };
}

export function hasRoomForTarget({ targets = [] }: ClubCard): boolean {
  return targets.length < SPOTS.length;
}

/** A player chooses two squares at most, so a third target takes all that fit. */
export function withTarget(card: ClubCard, target: Target): ClubCard {
  const targets = card.targets ?? [];
  const all = targets.filter((other) => !other.all).length >= MOST_CHOICES || undefined;
  return { ...card, targets: [...targets, { ...target, all }] };
}

export function withEffect(card: ClubCard, verb: Verb): ClubCard {
  const { effect, art, slots = {} } = RECIPES[verb];
  const spots: Partial<Record<string, Spot>> = {};
  for (const [slot, target] of Object.entries(slots)) {
    const isFree = (place: number): boolean => !Object.values(spots).includes(SPOTS[place]);
    let place = (card.targets ?? []).findIndex(({ pick }, place) => pick === target.pick && isFree(place));
    if (place < 0 && hasRoomForTarget(card)) {
      place = card.targets?.length ?? 0;
      card = withTarget(card, target);
    }
    spots[slot] = SPOTS[place] ?? 'first';
  }
  const added = { ...effect, ...spots };
  return {
    ...card,
    art: card.art || art,
    effects: verb === 'undo' ? [added, ...card.effects] : [...card.effects, added],
  };
}

export function isUsed({ targets = [], effects }: ClubCard, place: number): boolean {
  const spot = SPOTS[place];
  return (
    effects.some((effect) => slotsOf(effect).some((slot) => spotOf(effect, slot) === spot)) ||
    targets.some(({ way, of = 'first' }) => way && of === spot)
  );
}

/** The target must be one that nothing uses. The later ones move up. */
export function withoutTarget(card: ClubCard, place: number): ClubCard {
  const moved = (spot: Spot): Spot => {
    const was = SPOTS.findIndex((other) => other === spot);
    return was > place ? (SPOTS[was - 1] ?? spot) : spot;
  };
  const spots = (effect: Effect): object =>
    Object.fromEntries(slotsOf(effect).map((slot) => [slot, moved(spotOf(effect, slot))]));
  return {
    ...card,
    targets: card.targets?.toSpliced(place, 1).map((target) => ({ ...target, of: target.of && moved(target.of) })),
    effects: card.effects.map((effect) => ({ ...effect, ...spots(effect) })),
  };
}

/** The targets that only this effect needed go with it. */
export function withoutEffect(card: ClubCard, place: number): ClubCard {
  let rest = { ...card, effects: card.effects.toSpliced(place, 1) };
  for (let target = (card.targets?.length ?? 0) - 1; target >= 0; target--) {
    if (isUsed(card, target) && !isUsed(rest, target)) rest = withoutTarget(rest, target);
  }
  return rest;
}

/** All that decides how it plays, without its name and looks. */
export function rulesOf({ kind, cost, answers, targets, effects, until }: ClubCard): string {
  return JSON.stringify([kind, cost, answers, targets, effects, until]);
}

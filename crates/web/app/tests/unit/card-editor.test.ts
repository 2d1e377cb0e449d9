import { expect, test } from 'vitest';
import type { ClubCard } from '../../src/features/cards/cards';
import { settled, withEffect, withoutEffect, type Verb } from '../../src/features/cards/editor/design';
import { findingOf, type Trial } from '../../src/features/cards/editor/trials';

const BLANK: ClubCard = { id: 'card-mine', name: 'Mine', kind: 'action', cost: 3, effects: [] };
const doing = (...verbs: Verb[]): ClubCard => verbs.reduce((card, verb) => settled(withEffect(card, verb)), BLANK);

test('an effect brings its targets, shares those that fit, and takes its own away again', () => {
  const card = doing('remove', 'move', 'shield');
  expect(card.targets).toMatchObject([{ pick: 'enemy' }, { pick: 'own' }, { pick: 'empty', all: true }]);
  expect(card.effects).toMatchObject([{ on: 'first' }, { on: 'second', to: 'third' }, { on: 'second' }]);
  const rest = withoutEffect(card, 0);
  expect(rest.targets?.map(({ pick }) => pick)).toEqual(['own', 'empty']);
  expect(rest.effects).toMatchObject([{ on: 'first', to: 'second' }, { on: 'first' }]);
});

test('the kind, the answer and the ending follow the effects', () => {
  const lasting = doing('draw', 'freeze');
  expect(lasting).toMatchObject({ kind: 'permanent', until: { 'opponent-turns': 2 } });
  expect(settled(withoutEffect(lasting, 1))).toMatchObject({ kind: 'action', until: undefined, targets: [] });
  expect(doing('draw', 'undo')).toMatchObject({ kind: 'instant', answers: 'move', effects: [{ do: 'undo' }, {}] });
});

test('a card is too strong or too weak only when chance would not explain its score', () => {
  const example = {} as Trial['example'];
  const games = (wins: number): Trial[] =>
    Array.from({ length: 60 }, (_, game) => ({ score: Number(game < wins), playable: true, example }));
  expect([22, 23, 37, 38].map((wins) => findingOf(games(wins)))).toEqual(['weak', 'fair', 'fair', 'strong']);
  expect(findingOf([{ score: 1, playable: true, example: null }])).toBe('unwanted');
});

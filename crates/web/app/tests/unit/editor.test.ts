import { expect, test } from 'vitest';
import type { Draft } from '../../src/armies/catalogue';
import { homeOf } from '../../src/armies/draft';
import { paint, type Brush, type MoveRule } from '../../src/features/war/editor/brush';
import { place, reletter, resize, setRoyal, shortName, toggleZone } from '../../src/features/war/editor/edits';

const RADIUS = 4;

function taps(...strokes: [Partial<Brush>, number, number][]) {
  const tap = (rules: MoveRule[] | undefined, [brush, right, forward]: (typeof strokes)[number]) =>
    paint(rules ?? [], [right, forward], { type: 'leap', mirror: 'all', ...brush }, RADIUS);
  return strokes.reduce(tap, []);
}

test('one tap makes a knight, and the same tap removes it', () => {
  expect(taps([{}, 1, 2])).toEqual([{ type: 'leap', by: [1, 2], mirror: 'all' }]);
  expect(taps([{}, 1, 2], [{}, -2, 1])).toEqual([]);
});

test('a slide goes as far as the tap, and without limit from the edge', () => {
  const slide = { type: 'slide' } as const;
  expect(taps([slide, -2, 2])).toEqual([{ type: 'slide', by: [-1, 1], mirror: 'all', range: 2 }]);
  expect(taps([slide, 0, 2], [slide, 0, 4])).toEqual([{ type: 'slide', by: [0, 1], mirror: 'all' }]);
  expect(taps([slide, 1, 2])).toBeUndefined();
});

test('a cannon slides and hops along the same lines', () => {
  const cannon = taps([{ type: 'slide', only: 'move' }, 0, 4], [{ type: 'hop', only: 'capture' }, 0, 4]);
  expect(cannon?.map(({ type, only, mirror }) => [type, only, mirror])).toEqual([
    ['slide', 'move', 'all'],
    ['hop', 'capture', 'all'],
  ]);
});

test('one direction can be taken from a symmetric move, and put back', () => {
  const one = { mirror: 'none' } as const;
  expect(taps([{}, 0, 1], [one, 0, -1])?.map(({ by, mirror }) => `${by} ${mirror}`)).toEqual([
    '0,1 none',
    '1,0 sideways',
  ]);
  expect(taps([{}, 0, 1], [one, 0, -1], [one, 0, -1])).toEqual(taps([{}, 0, 1]));
});

function army(): Draft {
  const piece = (letter: string, more: object) => ({ letter, name: letter, rank: 1, moves: [], ...more });
  const pieces = [
    piece('P', { start: ['a2-d2'], promotion: { to: ['R', '+P'] } }),
    piece('+P', {}),
    piece('R', { start: ['a1'] }),
    piece('K', { start: ['c1'], royal: true, castling: { with: 'R', squares: 2 } }),
  ];
  return { name: 'a', title: 'A', files: 4, ranks: 6, loses_by: ['checkmate'], pieces };
}

const setUp = (draft: Draft) =>
  Object.entries(homeOf(draft).position.pieces)
    .map(([square, { code }]) => code + square)
    .sort()
    .join(' ');

test('placing replaces what stood there, and moves the royal piece', () => {
  const draft = army();
  place(draft, 'b2', 'R');
  place(draft, 'd2', 'K');
  place(draft, 'a1', 'R');
  place(draft, 'a2', null);
  expect(setUp(draft)).toBe('Kd2 Pc2 Rb2');
  resize(draft, 3, 6);
  expect(setUp(draft)).toBe('Pc2 Rb2');
});

test('a piece that is removed or relettered leaves no mention behind', () => {
  const draft = army();
  reletter(draft, 'P', 'S');
  reletter(draft, 'R', null);
  expect(draft.pieces.map(({ letter, promotion, castling }) => [letter, promotion?.to, castling])).toEqual([
    ['S', ['+S'], undefined],
    ['+S', undefined, undefined],
    ['K', undefined, undefined],
  ]);
});

test('the ways to lose follow the royal piece and the den', () => {
  const draft = army();
  toggleZone(draft, 'den', 'b1');
  setRoyal(draft, null);
  expect(draft.loses_by).toEqual(['den']);
});

test('any title gives a short name', () => {
  expect(['Zoë’s Grand Armée!', '象棋'].map(shortName)).toEqual(['zoes-grand-armee', 'army']);
});

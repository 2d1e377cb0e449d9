import { expect, test } from 'vitest';
import { readFen } from '../../src/board/position';
import { SIDES, type Side } from '../../src/board/types';
import { surplusOf } from '../../src/game/material';
import { glyphs, MoveTree } from '../../src/study/tree';
import { moveRows, plyNumber } from '../../src/game/numbering';
import { timeLeft, timeName } from '../../src/game/time';

test('only the running clock counts down, after its delay and never below zero', () => {
  const flagged = { white: false, black: false };
  const clock = { left_ms: { white: 5000, black: 7000 }, running: 'white' as const, delay_ms: 2000, flagged };
  expect(timeLeft(clock, 'white', 1500)).toEqual({ left: 5000, delay: 500 });
  expect(timeLeft(clock, 'white', 3000)).toEqual({ left: 4000, delay: 0 });
  expect(timeLeft(clock, 'white', 9000).left).toBe(0);
  expect(timeLeft(clock, 'black', 9000).left).toBe(7000);
});

test('unequal times are named for each side', () => {
  const white = { initial: 90, increment: 1 };
  expect(timeName({ white, black: white })).toBe('1.5+1');
  expect(timeName({ white, black: { initial: 300, delay: 3 } })).toBe('White 1.5+1, Black 5 min, 3 s delay');
});

test('a game that Black opens is numbered from its position', () => {
  const plies = [
    { side: 'black' as const, fen: 'k/K w - - 1 24' },
    { side: 'white' as const, fen: 'k/K b - - 2 24' },
    { side: 'black' as const, fen: 'k/K w - - 3 25' },
  ];
  expect(moveRows(plies)).toEqual([
    { number: 23, white: [], black: [0] },
    { number: 24, white: [1], black: [2] },
  ]);
});

test('shogi numbers every ply, also when Gote gives a handicap and begins', () => {
  const [sente, gote] = [
    { side: 'white' as const, fen: 'k/K b - - 0 2' },
    { side: 'black' as const, fen: 'k/K w - - 0 2' },
  ];
  const opening = { ...sente, fen: 'k/K b - - 0 1' };
  expect([opening, gote, sente].map((ply) => plyNumber(ply, opening))).toEqual([1, 2, 3]);
  expect([gote, sente].map((ply) => plyNumber(ply, gote))).toEqual([1, 2]);
});

test('a variation is listed once, beside the move that it replaces', () => {
  // 1. e4 e5 (1... c5 2. Nf3) 2. Qh5
  const tree = new MoveTree([null, 0, 0, 2, 1].map((parent) => ({ parent })));
  expect(tree.line(0)).toEqual([0, 1, 4]);
  expect([tree.alternatives(1), tree.alternatives(2)]).toEqual([[2], []]);
  expect(tree.path(3)).toEqual([0, 2, 3]);
  expect(glyphs([5, 16, 200])).toBe('!? ± $200');
});

test('a surplus counts what stands on the board, and has a lead only on the scale of chess', () => {
  const army = (family: string) =>
    SIDES.flatMap((side) =>
      Object.entries({ Q: 'queen', N: 'knight', P: 'pawn' }).map(([code, name]) => ({
        side,
        code,
        name,
        art: `${family}/${name}`,
      })),
    );
  function surplus(side: Side, kinds: ReturnType<typeof army>) {
    const { pieces, lead } = surplusOf(side, readFen('qnpp4/8/8/8/8/8/8/QQP5', kinds), kinds);
    return [pieces.map(({ kind, count }) => kind.code.repeat(count)).join(''), lead];
  }
  expect(SIDES.map((side) => surplus(side, army('chess')))).toEqual([
    ['Q', 5],
    ['NP', undefined],
  ]);
  expect(surplus('white', army('shatranj'))).toEqual(['Q', undefined]);
});

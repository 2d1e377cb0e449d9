import { expect, test } from 'vitest';
import { entrants, measured, percent } from '../../src/armies/balance';
import type { Piece } from '../../src/board/types';
import { promoted, pruned } from '../../src/features/analysis/edits';
import { readSketch, writeSketch } from '../../src/features/analysis/setup/fen';
import { MoveTree } from '../../src/features/pgn/tree';

// 1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Qh5
const NODES = Object.entries({ e4: null, e5: 0, Qh5: 1, c5: 0, Nf3: 3, c3: 3, d5: 5 }).map(([san, parent]) => ({
  san,
  parent,
}));

function text(nodes: typeof NODES, first = 0): string {
  const tree = new MoveTree(nodes);
  const words = (id: number) => [nodes[id]?.san, ...tree.alternatives(id).map((other) => `(${text(nodes, other)})`)];
  return tree.line(first).flatMap(words).join(' ');
}

test('promotion raises a variation by one level at a time', () => {
  const once = promoted(NODES, 6);
  expect(text(once)).toBe('e4 e5 (c5 c3 (Nf3) d5) Qh5');
  const twice = promoted(once, 6);
  expect(text(twice)).toBe('e4 c5 (e5 Qh5) c3 (Nf3) d5');
  expect(twice.every(({ parent }, id) => (parent ?? -1) < id)).toBe(true);
  expect(promoted(twice, 6)).toEqual(twice);
});

test('deleting a move takes what follows it, and its first variation takes its place', () => {
  expect(text(pruned(NODES, 1))).toBe('e4 c5 Nf3 (c3 d5)');
  expect(text(pruned(NODES, 3))).toBe('e4 e5 Qh5');
});

test('the board editor writes the FEN that it read', () => {
  const kinds = (['white', 'black'] as const).flatMap((side) =>
    ['K', '+P', 'Q~'].map((code): Piece => ({ side, code, name: code })),
  );
  const fen = 'k9/10/1+Pq~7/9K[Q~q~] b Kq - 0 1';
  expect(writeSketch(readSketch(fen, kinds), { files: 10, ranks: 4, surface: 'grid' })).toBe(fen);
});

test('every pair of armies has a score, which reads the same from either side', () => {
  expect(entrants.length).toBeGreaterThan(3);
  for (const { name: army } of entrants) {
    for (const { name: enemy } of entrants.filter(({ name }) => name !== army)) {
      const [own, other] = [measured(army, enemy), measured(enemy, army)];
      expect(percent(own?.score.mean ?? NaN) + percent(other?.score.mean ?? NaN)).toBe(100);
      if (own?.handicap) expect(own.handicap.first_gives).toBe(own.score.mean > 0.5);
    }
  }
});

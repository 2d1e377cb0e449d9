import { expect, test } from 'vitest';
import type { Piece } from '../../src/board/types';
import { merged, promoted, pruned, withLastMoveRepeated } from '../../src/study/edits';
import { marked } from '../../src/study/review/marks';
import { readSketch, writeSketch } from '../../src/features/analysis/setup/fen';
import { arrowsOf, scoreOf, wordsOf } from '../../src/study/comment';
import { MoveTree } from '../../src/study/tree';

// 1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Qh5
const NODES = Object.entries({ e4: null, e5: 0, Qh5: 1, c5: 0, Nf3: 3, c3: 3, d5: 5 }).map(([san, parent]) => ({
  san,
  move: san,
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

test('merging with the tree from before undoes any deletion', () => {
  for (const id of NODES.keys()) expect(merged(NODES, pruned(NODES, id), (_, now) => now)).toEqual(NODES);
  expect(text(merged(pruned(NODES, 1), NODES, (first) => first))).toBe('e4 c5 (e5 Qh5) Nf3 (c3 d5)');
});

test('what follows a game’s last move is exported as a variation of that move', () => {
  expect(new MoveTree(NODES, 1).mainLine).toEqual([0, 1]);
  expect(text(withLastMoveRepeated(NODES, 1))).toBe('e4 e5 (e5 Qh5) (c5 Nf3 (c3 d5))');
});

test('a review replaces an earlier one’s words, and leaves an annotator’s mark alone', () => {
  const once = marked({ nags: [14], comment: 'Oops [%eval -3]' }, 'blunder');
  expect(once).toEqual({ nags: [4, 14], comment: '[%eval -3] Blunder. Oops' });
  expect(marked(once, 'blunder')).toEqual(once);
  expect(marked(once, 'mistake')).toEqual({ nags: [2, 14], comment: '[%eval -3] Mistake. Oops' });
  expect(marked({ nags: [1], comment: null }, 'blunder')).toEqual({ nags: [1], comment: null });
});

test('a comment’s commands are scores, arrows and rings, and no words', () => {
  const comment = 'See [%csl Yd4] this [%cal Ge2e4, Ra10a1] [%emt 0:00:03] [sic]';
  expect(wordsOf(comment)).toBe('See this [sic]');
  expect(arrowsOf(comment).map(({ from, to, tone = '' }) => from + to + tone)).toEqual([
    'd4d4yellow',
    'e2e4',
    'a10a1red',
  ]);
  expect(['0.31,22', '-1.26', '#-2', '#3', '-0.01'].map((score) => scoreOf(`[%eval ${score}]`))).toEqual([
    '+0.3',
    '−1.3',
    '#−2',
    '#3',
    '0.0',
  ]);
});

test('the board editor writes the FEN that it read', () => {
  const kinds = (['white', 'black'] as const).flatMap((side) =>
    ['K', '+P', 'Q~'].map((code): Piece => ({ side, code, name: code })),
  );
  const fen = 'k9/10/1+Pq~7/9K[Q~q~] b Kq - 0 1';
  expect(writeSketch(readSketch(fen, kinds), { files: 10, ranks: 4, surface: 'grid' })).toBe(fen);
});

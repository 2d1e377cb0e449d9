import { immutableJSONPatch } from 'immutable-json-patch';
import { expect, test } from 'vitest';
import { capitalise, score, writerOf } from '../../src/lib/format';
import { matches } from '../../src/lib/names';
import { readSlip } from '../../src/features/events/words';

test('a slip reads the same however it is typed', () => {
  const typed = {
    '1-0': ['12 1', ' 12  1 - 0', '12W'],
    '0-1': ['12 0', '12 0:1'],
    '1/2-1/2': ['12=', '12 5', '12 ½-½', '12 0,5'],
  };
  for (const [result, ways] of Object.entries({ ...typed, '+-': ['12+'], '-+': ['12 -'], '--': ['12--'] }))
    for (const way of ways) expect(readSlip(way), way).toEqual({ board: 12, result });
  expect([readSlip('121'), readSlip('12 11'), readSlip('Ann')]).toEqual([{ board: 121 }, { board: 12 }, undefined]);
});

test('a patch copies only what it touches', () => {
  const page = { rounds: [{ boards: [1, 2, 3], note: 'x' }], players: [{ no: 1 }] };
  const next = immutableJSONPatch<typeof page>(page, [
    { op: 'remove', path: '/rounds/0/boards/1' },
    { op: 'add', path: '/rounds/0/boards/2', value: 4 },
    { op: 'replace', path: '/rounds/0/boards/0', value: null },
    { op: 'remove', path: '/rounds/0/note' },
  ]);
  expect(next.rounds).toEqual([{ boards: [null, 3, 4] }]);
  expect(next.players).toBe(page.players);
  expect(page.rounds[0].boards).toEqual([1, 2, 3]);
});

test('names are found without accents and in any order, and halves are written as halves', () => {
  expect([matches('Müller, Zoë', 'zoe mul'), matches('Müller, Zoë', 'max')]).toEqual([true, false]);
  expect([0, 0.5, 2.5, 3].map(score)).toEqual(['0', '½', '2½', '3']);
});

test('a table writes all its numbers one way, and a square keeps its small letter', () => {
  const written = (all: number[]) => all.map(writerOf(all)).join(' ');
  expect([written([10.5, 3]), written([10.5, 20.75])]).toEqual(['10½ 3', '10.5 20.75']);
  expect(['g5で交代', 'a knight'].map(capitalise)).toEqual(['g5で交代', 'A knight']);
});

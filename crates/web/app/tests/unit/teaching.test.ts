import { expect, test } from 'vitest';
import { differences } from '../../src/features/studies/differences';
import { withShape } from '../../src/study/comment';
import { accuracy, turningPoints } from '../../src/study/review/findings';

/** `a b<0 c<1:note`: a move, its parent's place, and its comment. */
function tree(text: string, comment = null) {
  const nodes = [...text.matchAll(/(\w+)(?:<(\d))?(?::(\w+))?/g)].map(([, move, parent, words]) => ({
    move,
    parent: parent ? Number(parent) : null,
    comment: words ?? null,
    nags: [],
  }));
  return { nodes, comment };
}

const edits = (before, after) =>
  differences(before, after, 7).map(({ type, moves, ...rest }) =>
    [type, moves.join(''), ...Object.values(rest)].join(' ').trim(),
  );

test('an editor sends only what they changed, named by the moves that lead there', () => {
  expect(edits(tree('a b<0'), tree('a b<0'))).toEqual([]);
  expect(edits(tree('a'), tree('a b<0 c<1'))).toEqual(['add abc']);
  expect(edits(tree('a:old b<0'), tree('a:new', 'first'))).toEqual([
    'comment   first',
    'comment a old new',
    'remove ab 7',
  ]);
  expect(edits(tree('a b<0 c<0'), tree('a c<0 b<0'))).toEqual(['place ac 0', 'place ab 1']);
  expect(edits(tree('a c<0'), tree('a b<0:back c<0'))).toEqual([
    'add ab',
    'place ab 0',
    'place ac 1',
    'add ab',
    'comment ab  back',
  ]);
});

test('a shape is drawn, recoloured and taken away, and the words stay', () => {
  const drawn = withShape(withShape('[%eval 0.3] Good', 'G', 'e2', 'e4'), 'R', 'a10', 'a10');
  expect(drawn).toBe('[%csl Ra10] [%cal Ge2e4] [%eval 0.3] Good');
  expect(withShape(drawn, 'Y', 'e2', 'e4')).toContain('[%cal Ye2e4]');
  expect(withShape(withShape(null, 'G', 'e2', 'e4'), 'G', 'e2', 'e4')).toBeNull();
});

test('accuracy and the turning points go by the chances that each side gave away', () => {
  const chances = [0.5, 0.5, 0.6, 0.2, 0.5, 0.43, 0.95];
  const moves = chances.slice(1).map((after, ply) => ({
    side: ply % 2 ? 'black' : 'white',
    verdict: { before: { chances: chances[ply] }, after: { chances: after }, judgement: ply > 0 ? 'mistake' : null },
  }));
  expect(turningPoints(moves)).toEqual([2, 3, 5]);
  expect([accuracy(moves.slice(0, 1), 'white'), accuracy(moves.slice(0, 1), 'black')]).toEqual([100, undefined]);
  expect(accuracy(moves, 'black')).toBeLessThan(accuracy(moves, 'white'));
});

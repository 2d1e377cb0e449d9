import { expect, test } from 'vitest';
import { History } from '../../src/lib/history.svelte';

test('a gesture is one step, and a new step forgets what was undone', () => {
  const history = new History('');
  for (const state of ['a', 'ab', 'abc']) history.record(state, 'typing');
  history.record('abc!');
  expect([history.undo(), history.undo(), history.canUndo, history.redo()]).toEqual(['abc', '', false, 'abc']);
  history.record('abcd', 'typing');
  expect([history.canRedo, history.undo()]).toEqual([false, 'abc']);
});

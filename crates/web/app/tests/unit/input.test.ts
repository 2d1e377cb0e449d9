import { expect, test } from 'vitest';
import { BoardInput } from '../../src/board/input.svelte';
import { parseMove } from '../../src/board/position';

const HERE = { x: 0, y: 0 };

function board() {
  const origins: Record<string, string> = { e2: 'e2', g1: 'g1', a7: 'a7', 'white P@': 'P@' };
  const moves = ['e2e3', 'e2e4', 'g1f3', 'a7a8q', 'a7a8n', 'P@d5'];
  const log: string[] = [];
  const input = new BoardInput({
    moves: () => moves.flatMap((text) => parseMove(text) ?? []),
    origin: (place) => origins[place],
    play: (move, dragged) => log.push(dragged ? `dragged ${move.text}` : move.text),
    refuse: (from, to) => log.push(`refused ${from}${to}`),
    tap: () => {},
  });
  const tap = (...places: string[]) => places.forEach((place) => input.activate(place));
  const drag = (from: string, to?: string) => {
    input.press(from, HERE);
    input.drag({ x: 100, y: 0 });
    input.release(to);
  };
  return { input, log, origins, tap, drag };
}

test('two taps or one drag make a move or a drop', () => {
  const { input, log, tap, drag } = board();
  tap('e2');
  expect(input.destinations).toEqual(['e3', 'e4']);
  tap('e4', 'white P@', 'd5');
  drag('g1', 'f3');
  drag('white P@', 'd5');
  expect(log).toEqual(['e2e4', 'P@d5', 'dragged g1f3', 'dragged P@d5']);
  expect([input.selected, input.pointer]).toEqual([null, null]);
});

test('a tap on another piece selects it, and a second tap lets go', () => {
  const { input, log, tap } = board();
  tap('e2', 'g1');
  expect(input.selected).toBe('g1');
  tap('g1');
  expect([input.selected, log]).toEqual([null, []]);
});

test('a trembling finger does not start a drag', () => {
  const { input } = board();
  input.press('e2', HERE);
  input.drag({ x: 5, y: 5 });
  expect(input.pointer).toBeNull();
});

test('a move that is not on offer is refused, and a drag off the board is forgotten', () => {
  const { log, tap, drag } = board();
  tap('e2', 'e5');
  drag('g1', 'g3');
  drag('e2');
  tap('e4');
  expect(log).toEqual(['refused e2e5', 'refused g1g3']);
});

test('a promotion waits for the choice', () => {
  const { input, log, drag } = board();
  drag('a7', 'a8');
  expect([log, input.choices.map(({ suffix }) => suffix)]).toEqual([[], ['q', 'n']]);
  input.choose(input.choices[1]);
  expect([log, input.choices]).toEqual([['a7a8n'], []]);
});

test('a piece that is captured while it is selected makes no move', () => {
  const { input, log, origins, tap } = board();
  tap('e2');
  delete origins.e2;
  expect(input.selected).toBeNull();
  tap('e4');
  expect(log).toEqual([]);
});

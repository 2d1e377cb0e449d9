// How a tap on the move grid changes a piece's rules.
import type { PieceDraft } from '../../../armies/catalogue';
import { followsALine, spotsOf, type MoveMark } from '../../../game/rules/marks';

export type MoveRule = PieceDraft['moves'][number];
type Mirror = NonNullable<MoveRule['mirror']>;
type Offset = [right: number, forward: number];

/** What a tap paints: a rule, less its direction and distance. */
export type Brush = Pick<MoveRule, 'type' | 'only' | 'from' | 'palace_lines'> & {
  mirror: Mirror;
  /** Whether a slide goes by leaps to the tapped square, and not along a line through it. */
  rides?: boolean;
};

const same = ([a, b]: readonly number[], [c, d]: readonly number[]): boolean => a === c && b === d;

function reflections([right = 0, forward = 0]: readonly number[], mirror: Mirror = 'all'): Offset[] {
  // Subtracting from 0 never gives -0.
  const left = 0 - right;
  const back = 0 - forward;
  const sideways: Offset[] = [
    [right, forward],
    [left, forward],
  ];
  const flipped: Offset[] = [...sideways, [right, back], [left, back]];
  const all = { none: sideways.slice(0, 1), sideways, all: [...flipped, ...flipped.map(([x, y]): Offset => [y, x])] }[
    mirror
  ];
  return all.filter((offset, index) => all.findIndex((other) => same(other, offset)) === index);
}

/** The same rules, with one for each direction. */
function unfold(rules: readonly MoveRule[]): MoveRule[] {
  return rules.flatMap((rule) =>
    reflections(rule.by, rule.mirror).map((by) => ({ ...rule, by, mirror: 'none' as const })),
  );
}

const manner = ({ type, range, only, from, palace_lines }: MoveRule): string =>
  [type, range, only, from, palace_lines ?? false].join();

/** The same rules, with whole sets of reflections written once, so that the army's file stays short. */
function fold(unfolded: readonly MoveRule[]): MoveRule[] {
  const folded: MoveRule[] = [];
  let left = [...unfolded];
  for (let rule = left[0]; rule; rule = left[0]) {
    const { by } = rule;
    const kin = left.filter((other) => manner(other) === manner(rule as MoveRule));
    const whole = (mirror: Mirror): boolean =>
      reflections(by, mirror).every((to) => kin.some((other) => same(other.by, to)));
    const mirror = whole('all') ? 'all' : by[0] !== 0 && whole('sideways') ? 'sideways' : 'none';
    folded.push({ ...rule, mirror });
    left = left.filter((other) => !kin.includes(other) || !reflections(by, mirror).some((to) => same(other.by, to)));
  }
  return folded;
}

function markOf({ type, by: [right = 0, forward = 0], range, only, from, palace_lines }: MoveRule): MoveMark {
  const moves = !only || only === 'move';
  const captures = only !== 'move';
  const conditional = Boolean(from || palace_lines) || only === 'check' || type === 'lake-jump';
  return { right, forward, travel: type, range: range ?? null, moves, captures, conditional };
}

export function marksOf(rules: readonly MoveRule[]): MoveMark[] {
  return unfold(rules).map(markOf);
}

/** The rule that reaches a square. A line that reaches the grid's edge has no limit. */
function ruleTo([right, forward]: Offset, { rides, ...brush }: Brush, radius: number): MoveRule | undefined {
  if (rides || !followsALine({ travel: brush.type })) return { ...brush, by: [right, forward] };
  const distance = Math.max(Math.abs(right), Math.abs(forward));
  const straight = right === 0 || forward === 0 || Math.abs(right) === Math.abs(forward);
  if (!straight || (brush.type.endsWith('hop') && distance < 2)) return undefined;
  const limited = distance < radius && (brush.type === 'slide' || brush.type === 'hop');
  return { ...brush, by: [Math.sign(right), Math.sign(forward)], range: limited ? distance : undefined };
}

/**
 * The rules after a tap. A marked square is cleared and an empty one is marked, each with its reflections.
 * Undefined if the brush cannot reach that square.
 */
export function paint(
  rules: readonly MoveRule[],
  tapped: Offset,
  brush: Brush,
  radius: number,
): MoveRule[] | undefined {
  const present = unfold(rules);
  const wanted = markOf({ ...brush, by: tapped });
  const squares = reflections(tapped, brush.mirror);

  const covers = (rule: MoveRule, square: Offset): boolean =>
    spotsOf(markOf(rule), radius).some(({ right, forward }) => same([right, forward], square));
  // A brush clears only its own way of moving, and a move may share a square with a capture: that is how a cannon is made.
  const rivals = present.filter((rule) => {
    const { moves, captures } = markOf(rule);
    return rule.type === brush.type && ((moves && wanted.moves) || (captures && wanted.captures));
  });

  const hit = rivals.filter((rule) => covers(rule, tapped));
  const cleared = hit.find((rule) => !markOf(rule).conditional) ?? hit[0];
  if (cleared) {
    const goes = (rule: MoveRule): boolean =>
      manner(rule) === manner(cleared) && squares.some((to) => covers(rule, to));
    return fold(present.filter((rule) => !goes(rule)));
  }

  const rule = ruleTo(tapped, brush, radius);
  if (!rule) return undefined;
  const zoneOf = ({ from, palace_lines, only }: Brush | MoveRule): string =>
    [from, !palace_lines, only === 'check'].join();
  const alike = rivals.filter((old) => zoneOf(old) === zoneOf(brush));
  // A reflection leaves alone a direction that has another purpose, such as a pawn's step forward.
  const isSpokenFor = (by: readonly number[]): boolean =>
    !same(by, rule.by) && alike.some((old) => same(old.by, by) && (old.only ?? null) !== (brush.only ?? null));
  const added = unfold([rule]).filter(({ by }) => !isSpokenFor(by));
  const outdone = alike.filter((old) => added.some(({ by }) => same(by, old.by)));
  return fold([...present.filter((old) => !outdone.includes(old)), ...added]);
}

/** Paints, and remembers what the last tap added, so that the same tap again takes away exactly that. */
export class Painter {
  #last: { stroke: string; before: string } | undefined;

  tap(rules: readonly MoveRule[], tapped: Offset, brush: Brush, radius: number): MoveRule[] | undefined {
    const strokeOn = (now: readonly MoveRule[]): string => JSON.stringify([now, tapped, brush]);
    const last = this.#last;
    this.#last = undefined;
    if (last?.stroke === strokeOn(rules)) return JSON.parse(last.before);
    const after = paint(rules, tapped, brush, radius);
    const adds = after !== undefined && unfold(after).length >= unfold(rules).length;
    if (adds) this.#last = { stroke: strokeOn(after), before: JSON.stringify(rules) };
    return after;
  }
}

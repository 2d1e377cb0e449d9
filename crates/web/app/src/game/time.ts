import type { Schema } from '../api/client';
import { sideName } from '../board/sides';
import type { Notation, Side } from '../board/types';
import { duration } from '../lib/format';
import { t } from '../words';
import type { GameView } from './types';

type ClockView = NonNullable<GameView['clock']>;

/** A side's time and its delay, `elapsed` ms after the server read the clock. */
export function timeLeft(clock: ClockView, side: Side, elapsed: number): { left: number; delay: number } {
  if (clock.running !== side) return { left: clock.left_ms[side], delay: 0 };
  const spent = Math.max(0, elapsed - clock.delay_ms);
  return { left: Math.max(0, clock.left_ms[side] - spent), delay: Math.max(0, clock.delay_ms - elapsed) };
}

/** In seconds. */
export type TimeControl = Schema<'TimeControl'>;

/** Those after the first. */
export function laterPeriods({ second_period, third_period }: TimeControl): Schema<'ClockPeriod'>[] {
  return [second_period, third_period].flatMap((period) => period ?? []);
}

export function withPeriods(control: TimeControl, [second, third]: Schema<'ClockPeriod'>[]): TimeControl {
  return { ...control, second_period: second, third_period: third };
}

const inMinutes = (seconds: number): number => Number((seconds / 60).toFixed(2));

/** `5+3`, with a delay `5 min, 3 s delay`, or in stages `90+30, 30 min more after move 40`. */
export function controlName(control: TimeControl): string {
  if (control.per_move) return t('time-name-per-move', { time: duration(control.initial) });
  return laterPeriods(control).reduce(
    (before, { after, seconds }) => t('time-name-period', { before, minutes: inMinutes(seconds), move: after }),
    firstPeriodName(control),
  );
}

function firstPeriodName({ initial, increment = 0, delay = 0 }: TimeControl): string {
  const minutes = inMinutes(initial);
  if (delay === 0) return `${minutes}+${increment}`;
  if (increment === 0) return t('time-name-delay', { minutes, delay });
  return t('time-name-increment-and-delay', { minutes, increment, delay });
}

export function timeName(time: Record<Side, TimeControl> | null, notation?: Notation): string {
  if (!time) return t('time-name-none');
  const whiteTime = controlName(time.white);
  const blackTime = controlName(time.black);
  if (whiteTime === blackTime) return whiteTime;
  return t('time-name-unequal', {
    white: sideName('white', notation),
    whiteTime,
    black: sideName('black', notation),
    blackTime,
  });
}

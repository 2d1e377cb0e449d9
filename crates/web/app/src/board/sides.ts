import { t, type PlainCode } from '../words';
import type { Notation, Side } from './types';

export type SideKey = Side | 'red' | 'blue' | 'sente' | 'gote';

const KEYS: Record<Notation, Record<Side, SideKey>> = {
  algebraic: { white: 'white', black: 'black' },
  xiangqi: { white: 'red', black: 'black' },
  shogi: { white: 'sente', black: 'gote' },
  jungle: { white: 'red', black: 'black' },
  janggi: { white: 'blue', black: 'red' },
};

const NAMES: Record<SideKey, PlainCode> = {
  white: 'common-white',
  black: 'common-black',
  red: 'notation-side-red',
  blue: 'notation-side-blue',
  sente: 'notation-side-sente',
  gote: 'notation-side-gote',
};

/** For a message that has a whole sentence for each side. */
export function sideKey(side: Side, notation: Notation = 'algebraic'): SideKey {
  return KEYS[notation][side];
}

/** What a side is called, as a label. */
export function sideName(side: Side, notation?: Notation): string {
  return t(NAMES[sideKey(side, notation)]);
}

/** The same inside a sentence, where Spanish gives a colour its article. */
export function theSide(side: Side, notation?: Notation): string {
  const key = sideKey(side, notation);
  return key === 'sente' || key === 'gote' ? sideName(side, notation) : t(`notation-the-${key}`);
}

/** For a challenge, which has a game's kind and no board. A notation has the name of the game that it comes from. */
export function notationOfKind(kind: string): Notation {
  return kind in KEYS ? (kind as Notation) : 'algebraic';
}

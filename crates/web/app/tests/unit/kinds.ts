import { SIDES } from '../../src/board/types';

export const kinds = SIDES.flatMap((side) =>
  ['K', 'Q', 'R', 'N', 'P', '+P', 'Q~', 'P~'].map((code) => ({ side, code, name: code, turncoat: code.endsWith('~') })),
);

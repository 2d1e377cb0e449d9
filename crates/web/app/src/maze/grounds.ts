import { squareName } from '../board/geometry';
import type { Square } from '../board/types';

/** What a square can hold, by its symbol in a maze file. */
export const GROUNDS = [
  { symbol: '.', name: 'clear' },
  { symbol: '#', name: 'wall' },
  { symbol: '~', name: 'water' },
  { symbol: '^', name: 'lava' },
  { symbol: 'o', name: 'chasm' },
  { symbol: '*', name: 'forest' },
  { symbol: '$', name: 'gold' },
] as const;

export const START: Square = 'a1';

export function goalOf(rows: readonly string[]): Square {
  return squareName((rows[0]?.length ?? 1) - 1, rows.length - 1);
}

export function symbolsOf(rows: readonly string[]): Record<Square, string> {
  const entries = rows.flatMap((row, index) =>
    row.split('').map((symbol, file): [Square, string] => [squareName(file, rows.length - 1 - index), symbol]),
  );
  return Object.fromEntries(entries);
}

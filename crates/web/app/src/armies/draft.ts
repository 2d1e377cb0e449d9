import { squareName, squareParts } from '../board/geometry';
import type { Layout, Piece, Position, Square, Terrain } from '../board/types';
import { range } from '../lib/lists';
import { t } from '../words';
import type { Draft, PieceDraft } from './catalogue';

/** The squares of areas as army files write them: `e1`, or a rectangle such as `d1-f3`. */
export function squaresIn(areas: readonly string[] = []): Square[] {
  const span = (a: number, b: number): number[] => range(Math.abs(a - b) + 1).map((step) => Math.min(a, b) + step);
  return areas.flatMap((area) => {
    const [first = '', last = first] = area.split('-');
    const from = squareParts(first);
    const to = squareParts(last);
    return span(from.rank, to.rank).flatMap((rank) => span(from.file, to.file).map((file) => squareName(file, rank)));
  });
}

export function pieceOf({ letter, name, art }: Pick<PieceDraft, 'letter' | 'name' | 'art'>): Piece {
  return { side: 'white', code: letter, name, art };
}

/** The zones that are painted square by square, and the terrain that each is drawn as. */
export const ZONES = { palace: 'palace', lakes: 'lake', traps: 'trap', den: 'den' } as const;
export type Zone = keyof typeof ZONES;

/** The army alone on its home board. */
export function homeOf({ files, ranks, surface = 'checkered', zones, pieces }: Draft): {
  layout: Layout;
  position: Position;
} {
  const river = zones?.river;
  const terrain: Terrain[] = [
    ...Object.entries(ZONES).map(([zone, kind]) => ({ kind, squares: squaresIn(zones?.[zone as Zone]) })),
    { kind: 'river' as const, squares: river ? range(files).map((file) => squareName(file, river - 1)) : [] },
  ].map((zone) => ({ ...zone, side: 'white' }));
  const placed = pieces.flatMap((piece) => squaresIn(piece.start).map((square) => [square, pieceOf(piece)]));
  return { layout: { files, ranks, surface, terrain }, position: { pieces: Object.fromEntries(placed) } };
}

export const WAYS_TO_LOSE: readonly Draft['loses_by'][number][] = [
  'checkmate',
  'no-moves',
  'den',
  'bare-royal',
  'far-rank',
];

export function waysToLose(ways: Draft['loses_by']): string {
  const words = ways.map((way) => t(`armies-loses-by-${way}`));
  return words.reduce((first, second) => (first ? t('armies-either', { first, second }) : second), '');
}

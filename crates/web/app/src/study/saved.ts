// The analyses on this device. Opening the same game, file or position again brings its analysis back.
import { hashOf } from '../lib/hash';
import { stored, unkept } from '../lib/storage.svelte';
import { shelf } from '../person/shelf';
import { MoveTree } from './tree';
import type { Origin, Source } from './source';
import type { Node } from './study.svelte';

/** A review can be made again, and must not take the room that seats and people's own notes need. */
export const MOST_REVIEWS = 20;

export interface Analysis {
  title: string;
  origin: Origin;
  /** A hash of the source's moves when this was saved. A game that is under way gets more. */
  basis: string;
  nodes: Node[];
  /** The first position's. */
  comment?: string | null;
  /** Whether it holds nothing but what a review wrote. */
  reviewOnly: boolean;
}

export const analyses = shelf<Analysis>('analyses');

/** Games with the same moves differ in their id, or in their tags or their place in a file. */
export function keyOf({ id, armies, game }: Source): string {
  return id ?? hashOf([armies, game.start_fen, game.number, game.tags, game.nodes.map(({ move }) => move)]);
}

export function save(key: string, analysis: Analysis): void {
  const reviews = analyses.items.filter(({ id, value }) => value.reviewOnly && id !== key);
  for (const { id } of reviews.slice(MOST_REVIEWS - Number(analysis.reviewOnly))) analyses.remove(id);
  analyses.put(key, analysis);
}

export const isUnkept = (key: string): boolean => unkept.has(`analyses/${key}`);

/** Release 0.1 kept only the moves, under a hash of their source. So each can move over only when that is opened. */
const earlier = stored<{ key: string; nodes: Node[] }[]>('analysis.saved', []);

const mainLineOf = (nodes: Node[]): string => String(new MoveTree(nodes).mainLine.map((id) => nodes[id]?.fen));

export function moveEarlier(source: Source, move: (nodes: Node[]) => void): void {
  const key = hashOf([source.armies, source.game.start_fen, source.game.nodes]);
  // Some comments and clocks are read otherwise than 0.1 read them, which changes the hash and not the game.
  const line = mainLineOf(source.game.nodes);
  const found =
    earlier.value.find((entry) => entry.key === key) ??
    earlier.value.find((entry) => line !== '' && mainLineOf(entry.nodes) === line);
  if (!found) return;
  move(found.nodes);
  if (!isUnkept(keyOf(source))) earlier.value = earlier.value.filter((entry) => entry !== found);
}

// The latest analyses, kept on this device. Opening the same game, file or position again brings its analysis back.
import { stored } from '../../lib/storage.svelte';
import type { Source } from './source';
import type { Node } from './study.svelte';

/** In characters. Seats and settings share the browser's few megabytes, and matter more. */
const ROOM = 1_000_000;

const saved = stored<{ key: string; nodes: Node[] }[]>('analysis.saved', []);

/** Two 32-bit FNV-1a hashes of all that the source holds but its tags, which a game's date may change. */
export function keyOf({ armies, game }: Source): string {
  const text = JSON.stringify([armies, game.start_fen, game.nodes]);
  const hash = (basis: number): number =>
    [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), basis) >>> 0;
  return `${hash(0x811c9dc5)}-${hash(text.length)}`;
}

export function savedNodes(key: string): Node[] | undefined {
  return saved.value.find((entry) => entry.key === key)?.nodes;
}

/** Keeps an analysis, and drops the oldest when the room is used up. Without nodes it forgets it. */
export function save(key: string, nodes?: Node[]): void {
  let left = ROOM;
  const fits = (entry: object): boolean => {
    const size = JSON.stringify(entry).length;
    return size <= ROOM && (left -= size) >= 0;
  };
  saved.value = [...(nodes ? [{ key, nodes }] : []), ...saved.value.filter((entry) => entry.key !== key)].filter(fits);
}

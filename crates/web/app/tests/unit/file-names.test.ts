import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const REPOSITORY = resolve(import.meta.dirname, '../../../../..');
const BUILT = ['.git', '__pycache__', 'dist', 'node_modules', 'target'];
const REFUSED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[<>:"\\|?*\p{Cc}]|[. ]$/iu;

/** The names in one folder that Windows or macOS would refuse, or take for one another. */
function unportable(names: string[]): string[] {
  // An import leaves the ending out, so `./Clock.svelte` also finds `clock.svelte.ts`.
  const imported = (name: string) => name.replace(/\.[jt]s$/i, '');
  const folded = (name: string) => name.normalize().toLowerCase();
  const clashing = (spelt: (name: string) => string) => {
    const alike = new Map<string, Set<string>>();
    for (const name of names.map(spelt)) alike.set(folded(name), (alike.get(folded(name)) ?? new Set()).add(name));
    return (name: string) => alike.get(folded(spelt(name)))?.size !== 1;
  };
  const clashes = [clashing((name) => name), clashing(imported)];
  return names.filter((name) => REFUSED_BY_WINDOWS.test(name) || clashes.some((clash) => clash(name)));
}

function unportableUnder(folder: string): string[] {
  const entries = readdirSync(join(REPOSITORY, folder), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory() && !BUILT.includes(entry.name));
  return [
    ...unportable(entries.map(({ name }) => name)).map((name) => join(folder, name)),
    ...folders.flatMap(({ name }) => unportableUnder(join(folder, name))),
  ];
}

test.each([
  [['README.md', 'readme.md']],
  [['Clock.svelte', 'clock.svelte.ts']],
  [['Board.ts', 'board']],
  [['aux.rs', 'COM1', 'what?.md', '12:00.pgn', 'end.']],
])('%j cannot be checked out everywhere', (names) => {
  expect(unportable([...names, 'auxiliary.rs', 'game', 'game.ts', 'Game.svelte'])).toEqual(names);
});

test('every file of the repository can', () => {
  expect(unportableUnder('.')).toEqual([]);
});

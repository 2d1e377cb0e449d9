import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

// As docs/developers/architecture.md draws them, the lowest first.
const LAYERS = 'words lib routing api ui board person armies game maze study roster shell guide features'.split(' ');

const partOf = (path: string) => path.split('/', path.startsWith('features/') ? 2 : 1).join('/');
const heightOf = (path: string) => LAYERS.indexOf(path.split('/')[0]);

test('a folder uses only those below it, and no feature uses another', () => {
  const found = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const faults = found
    .filter((path) => /\/.*\.(ts|svelte)$/.test(path))
    .flatMap((path) => {
      const imports = [...readFileSync(`src/${path}`, 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)];
      const used = imports.map(([, to]) => posix.join(posix.dirname(path), to));
      const wrong = used.filter((to) => partOf(to) !== partOf(path) && heightOf(to) >= heightOf(path));
      return wrong.map((to) => `${path} uses ${to}`);
    });
  expect(faults).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ARTISTS, FIGURES_BY_ARTIST } from '../../src/features/home/artists';
import { listOf } from '../../src/words';

const APP = join(import.meta.dirname, '../..');

test('the credits name the artist of every figure in use', () => {
  const sources = readdirSync(join(APP, 'src'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'));
  const used = [...sources.join('\n').matchAll(/'arts?:figure\/([^']+)'/g)].flatMap(([, names]) => names.split(','));
  const credited = Object.values(FIGURES_BY_ARTIST).flatMap((names) => names.split(/\s+/));
  expect(credited.sort()).toEqual([...new Set(used)].sort());
  expect(readFileSync(join(APP, '../../../docs/reference/credits.md'), 'utf8')).toContain(listOf(ARTISTS));
});

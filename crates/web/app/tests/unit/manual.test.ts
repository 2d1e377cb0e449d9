import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { languages } from '../../plugins/catalogues';
import { anchorOf, MANUAL, manualFiles } from '../../plugins/manual';

const read = (page: string) => readFileSync(join(MANUAL, page), 'utf8');
const linksOf = (page: string) => [...read(page).matchAll(/\]\(([^):]+)\)/g)].map((match) => match[1]);

test('every link leads to a page, a heading or a picture that is there', () => {
  const broken = [...manualFiles(/\.md$/), '../README.md', '../CHANGELOG.md'].flatMap((page) =>
    linksOf(page)
      .filter((link) => {
        const [path, anchor] = link.split('#');
        const target = path ? join(dirname(page), path) : page;
        // The hall serves nothing from outside the manual.
        if (!existsSync(join(MANUAL, target)) || (target.startsWith('..') && !page.startsWith('..'))) return true;
        return anchor && ![...read(target).matchAll(/^#+ (.*)/gm)].some((heading) => anchorOf(heading[1]) === anchor);
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the teacher’s pages are in every language, with the same links and pictures', () => {
  for (const page of manualFiles(/^guide\/en\/./)) {
    for (const { tag } of languages()) {
      const translated = page.replace('/en/', `/${tag}/`);
      expect(linksOf(translated).sort(), translated).toEqual(linksOf(page).sort());
    }
  }
});

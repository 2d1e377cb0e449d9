// Turns the manual's Markdown into plain pages under /manual/, which need no script.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Marked } from 'marked';
import { normalizePath, type Plugin } from 'vite';
import { languages } from './catalogues.ts';

/** Cargo names the folder when it builds a copy of the app. */
export const MANUAL = process.env.DEP_CHESSHALL_MANUAL_FOLDER ?? resolve(import.meta.dirname, '../../../../docs');

export function manualFiles(ending: RegExp): string[] {
  return readdirSync(MANUAL, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((path) => ending.test(path));
}

/** As GitHub makes them, so that one link serves in both places. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link' && !token.href.includes(':')) token.href = token.href.replace(/\.md(?=#|$)/, '.html');
  },
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

function page(source: string, language: string, contents: string): string {
  const text = readFileSync(join(MANUAL, source), 'utf8');
  const titleOf = (page: string): string => markdown.parseInline(/^# (.*)/.exec(page)?.[1] ?? '', { async: false });
  // What is wider than a phone scrolls by itself, which a keyboard must be able to do.
  const body = markdown.parse(text, { async: false }).replace(/<(table|pre)>/g, '<$1 tabindex="0">');
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(text)} · chesshall</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/manual/style.css">
<nav><a href="/">chesshall</a><a href="/manual/${contents}/README.html">${titleOf(readFileSync(join(MANUAL, contents, 'README.md'), 'utf8'))}</a></nav>
<main>${body}</main>
</html>`;
}

export function manual(): Plugin {
  return {
    name: 'manual',
    generateBundle() {
      const emit = (path: string, source: string | Buffer): void =>
        void this.emitFile({ type: 'asset', fileName: `manual/${path.replace(/\.md$/, '.html')}`, source });
      for (const path of manualFiles(/^images\/./)) emit(path, readFileSync(join(MANUAL, path)));
      for (const path of manualFiles(/^(?!guide\/).*\.md$/)) emit(path, page(path, 'en', 'guide/en'));
      for (const { tag } of languages()) {
        const written = existsSync(join(MANUAL, 'guide', tag)) ? tag : 'en';
        for (const name of readdirSync(join(MANUAL, 'guide/en')))
          emit(`guide/${tag}/${name}`, page(`guide/${written}/${name}`, written, `guide/${written}`));
      }
    },
  };
}

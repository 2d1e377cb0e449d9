// Takes single pictures out of art packages at build time, so that a page carries only those that it names.
//   import lion from 'art:emoji/lion';            one picture
//   import cats from 'arts:emoji/lion,leopard';   a record of pictures by name
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { openSync, type Font } from 'fontkit';
import type { Plugin } from 'vite';
import type { Art } from '../src/ui/art.ts';

const require = createRequire(import.meta.url);

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

interface IconSize {
  width?: number;
  height?: number;
}
interface IconSet extends IconSize {
  icons: Record<string, IconSize & { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

function iconify(collection: string): (name: string) => Art | undefined {
  const load = once(() => require(`@iconify-json/${collection}/icons.json`) as IconSet);
  return (name) => {
    const set = load();
    const icon = set.icons[set.aliases?.[name]?.parent ?? name];
    return icon && { body: icon.body, box: `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}` };
  };
}

const chessSprite = once(() => readFileSync(require.resolve('cm-chessboard/assets/pieces/standard.svg'), 'utf8'));

/** `name` is a colour and a letter, such as `wk`. The sprite's pieces are its groups at the first indent. */
function chessPiece(name: string): Art | undefined {
  const group = new RegExp(`^ {4}<g id="${name}".*?^ {4}</g>`, 'ms').exec(chessSprite())?.[0];
  const body = group
    ?.replace(/\sid="[^"]*"/g, '')
    .replace(/(\.\d{2})\d+/g, '$1')
    .replace(/\s+/g, ' ');
  return body === undefined ? undefined : { body, box: '0 0 40 40' };
}

const fontFolder = once(() => dirname(require.resolve('@fontsource-variable/noto-serif-jp/package.json')));
const fontSlices = once(() => require(join(fontFolder(), 'unicode.json')) as Record<string, string>);

function covers(ranges: string, codePoint: number): boolean {
  return ranges.split(',').some((range) => {
    const [first = '', last = first] = range.trim().slice('U+'.length).split('-');
    return parseInt(first, 16) <= codePoint && codePoint <= parseInt(last, 16);
  });
}

/** The outline of one character, so that no font has to be sent or installed. */
function glyph(character: string): Art | undefined {
  const codePoint = character.codePointAt(0) ?? 0;
  const slice = Object.entries(fontSlices()).find(([, ranges]) => covers(ranges, codePoint))?.[0];
  if (slice === undefined) return undefined;
  const font = openSync(
    join(fontFolder(), `files/noto-serif-jp-${slice.replace(/\W/g, '')}-wght-normal.woff2`),
  ) as Font;
  const outline = font.getVariation({ wght: 800 }).glyphForCodePoint(codePoint).path.scale(1, -1).toSVG();
  return { body: `<path fill="currentColor" d="${outline.replace(/\.\d+/g, '')}"/>`, box: '0 -880 1000 1000' };
}

const symbols = once(
  () =>
    openSync(
      require.resolve('@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2'),
    ) as Font,
);

/** A piece as a book prints it. The board must not show through, so each of its contours is first filled white. */
function bookPiece([colour, letter = '']: string): Art {
  const figurine = symbols().glyphForCodePoint((colour === 'w' ? 0x2654 : 0x265a) + 'kqrbnp'.indexOf(letter));
  const outline = figurine.path.scale(1, -1).toSVG().replace(/\.\d+/g, '');
  const contours = outline.split(/(?=M)/).map((contour) => `<path d="${contour}"/>`);
  const middle = Math.round((figurine.bbox.minX + figurine.bbox.maxX) / 2);
  return {
    body: `<g fill="#fff" stroke="#fff" stroke-width="12">${contours.join('')}</g><path d="${outline}"/>`,
    box: `${middle - 470} -830 940 940`,
  };
}

const sources: Record<string, (name: string) => Art | undefined> = {
  book: bookPiece,
  icon: iconify('lucide'),
  emoji: iconify('fluent-emoji-flat'),
  figure: iconify('game-icons'),
  chess: chessPiece,
  glyph,
};

export function art(): Plugin {
  return {
    name: 'art',
    resolveId: { filter: { id: /^arts?:/ }, handler: (id) => `\0${id}` },
    load: {
      // eslint-disable-next-line no-control-regex -- by convention a virtual module's id starts with NUL
      filter: { id: /^\x00arts?:/ },
      handler(id) {
        const [scheme, source = '', names = ''] = id.slice(1).split(/[:/]/);
        const find = (name: string): Art =>
          sources[source]?.(name) ?? this.error(`there is no art "${source}/${name}"`);
        const value = scheme === 'art' ? find(names) : Object.fromEntries(names.split(',').map((n) => [n, find(n)]));
        return `export default ${JSON.stringify(value)};`;
      },
    },
  };
}

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { art } from './plugins/art.ts';
import { languages } from './plugins/catalogues.ts';
import { gzip } from './plugins/gzip.ts';
import { manual } from './plugins/manual.ts';
import { words } from './plugins/words.ts';

/** The first page carries most files' names, so only an army's art and a language's words keep one that can be read. */
function chunkFileNames({ name }: { name: string }): string {
  const isNamed = name.endsWith('Piece') || languages().some(({ tag }) => tag === name);
  return isNamed ? 'assets/[name]-[hash].js' : 'assets/[hash].js';
}

export default defineConfig({
  plugins: [svelte(), art(), words(), manual(), gzip()],
  build: {
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { chunkFileNames, assetFileNames: 'assets/[hash][extname]' } },
  },
  // `npm run dev` reloads on every edit, and leaves the API to a running `chesshall serve`.
  server: { proxy: { '/api': { target: process.env.CHESSHALL_URL ?? 'http://127.0.0.1:8064', ws: true } } },
});

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { art } from './plugins/art.ts';
import { gzip } from './plugins/gzip.ts';
import { words } from './plugins/words.ts';

export default defineConfig({
  plugins: [svelte(), art(), words(), gzip()],
  build: {
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    // The first page carries the name of every file, so only an army's art keeps one that can be read.
    rolldownOptions: {
      output: {
        chunkFileNames: ({ name }) => (name.endsWith('Piece') ? 'assets/[name]-[hash].js' : 'assets/[hash].js'),
        assetFileNames: 'assets/[hash][extname]',
      },
    },
  },
  // `npm run dev` reloads on every edit, and leaves the API to a running `chesshall serve`.
  server: { proxy: { '/api': { target: process.env.CHESSHALL_URL ?? 'http://127.0.0.1:8064', ws: true } } },
});

import { defineConfig } from 'vitest/config';
import { PATIENCE_MS } from './tests/browser/harness/patience.ts';

export default defineConfig({
  test: {
    projects: [
      {
        extends: './vite.config.ts',
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], setupFiles: 'tests/unit/setup.ts' },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: PATIENCE_MS } },
        },
      },
      { test: { name: 'pictures', include: ['tests/pictures.ts'], testTimeout: 300_000, hookTimeout: 120_000 } },
    ],
  },
});

import { defineConfig } from 'vitest/config';

// Tests import workspace packages from source, so nothing has to be built first.
const conditions = ['@fl/source', 'node', 'import', 'default'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,tools}/**/*.test.ts'],
    globalSetup: ['scripts/private-folders.mjs'],
    // No test is timed: this only stops a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The packages keep no global state, and loading them once per worker halves the run.
    isolate: false,
    // By default a core is left idle, which on a small machine is half of it.
    maxWorkers: '100%',
  },
});

import { defineConfig, type Plugin } from 'vitest/config';
import { NOT_SOURCE, TESTS } from './scripts/testing/tiers.mjs';
import { compileGrammars } from './scripts/workspace.mjs';

// Tests import workspace packages from source, so nothing has to be built first.
const conditions = ['@fl/source', 'node', 'import', 'default'];

const watchGrammars: Plugin = {
  name: 'watch-grammars',
  watchChange(file) {
    if (file.endsWith('.ohm')) compileGrammars({ mayFail: true });
  },
};

export default defineConfig({
  plugins: [watchGrammars],
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: TESTS,
    exclude: NOT_SOURCE,
    globalSetup: [
      'scripts/testing/private-folders.mjs',
      'scripts/testing/build-first.mjs',
      'packages/apps/playground/src/testing/setup.fixture.ts',
    ],
    // No test is timed: this only stops a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The packages keep no global state, and loading them once per worker halves the run.
    isolate: false,
    // By default a core is left idle, which on a small machine is half of it.
    maxWorkers: '100%',
    coverage: {
      include: ['packages/**/src/**/*.ts'],
      exclude: ['**/*.{generated,fixture}.ts'],
      reporter: ['text-summary', 'html', 'json-summary'],
      reportOnFailure: true,
    },
  },
});

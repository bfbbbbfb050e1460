import { build, packTarballs } from './tarballs.mjs';
import { bundle, compileGrammars, install, pnpm, script, tool } from './workspace.mjs';

// It needs vitest, which is not there before the first install.
const runner = () => import('./testing/run.mjs');

/**
 * @param {import('./testing/tiers.mjs').Selection} selection
 * @returns {(args: string[]) => Promise<void>}
 */
function testTask(selection, { skipUnchanged = true } = {}) {
  return async (args) => (await runner()).runTests(selection, args, { skipUnchanged });
}

/** @type {Record<string, (args: string[]) => unknown>} */
const tasks = {
  test: testTask('all', { skipUnchanged: false }),
  'test:changed': testTask('all'),
  'test:unit': testTask('unit'),
  'test:laws': testTask('laws'),
  'test:e2e': testTask('e2e'),
  'test:watch': async (args) => (await runner()).watchTests(args),
  // The tests in tools/ mostly run other processes, which are not measured.
  coverage: (args) => testTask('all')([...args, '--coverage.enabled', '--exclude={tools,scripts}/**']),
  lint(args) {
    tool('@biomejs/biome', ['ci', '--error-on-warnings', ...args]);
    script('tools/layers/src/main.ts');
  },
  format: (args) => tool('@biomejs/biome', ['check', '--write', ...args]),
  typecheck: (args) => tool('typescript', args),
  build,
  tarballs: packTarballs,
  'check-install'(args) {
    packTarballs([]);
    script('tools/install-check/src/main.ts', args);
  },
  executables: (args) => script('tools/executables/src/main.ts', args),
  changeset: (args) => pnpm(['exec', 'changeset', ...args]),
  docs(args) {
    bundle();
    script('tools/reference/src/main.ts', args);
  },
  site: (args) => script('tools/site/src/main.ts', args),
  playground: (args) => script('packages/apps/playground/src/build/serve.ts', args),
  vsix: (args) => script('packages/apps/vscode/src/build/main.ts', args),
  oracle: (args) => script('tools/oracle/src/main.ts', args),
  bench(args) {
    bundle();
    script('tools/bench/src/main.ts', args);
  },
  fuzz: (args) => script('tools/fuzz/src/main.ts', args),
  compat: (args) => script('tools/compat/src/main.ts', args),
  pnpm,
};

const [name = '', ...args] = process.argv.slice(2);
if (name !== 'pnpm') {
  install();
  compileGrammars();
}
await tasks[name]?.(args);

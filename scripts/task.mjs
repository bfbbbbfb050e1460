import { build, packTarballs } from './tarballs.mjs';
import { bundle, compileGrammars, install, pnpm, script, tool } from './workspace.mjs';

/** @type {Record<string, (args: string[]) => void>} */
const tasks = {
  test(args) {
    bundle();
    tool('vitest', ['run', ...args]);
  },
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
  changeset: (args) => pnpm(['exec', 'changeset', ...args]),
  docs(args) {
    bundle();
    script('tools/reference/src/main.ts', args);
  },
  playground: (args) => script('packages/apps/playground/src/build/serve.ts', args),
  oracle: (args) => script('tools/oracle/src/main.ts', args),
  bench(args) {
    bundle();
    script('tools/bench/src/main.ts', args);
  },
  fuzz: (args) => script('tools/fuzz/src/main.ts', args),
  pnpm,
};

const [name = '', ...args] = process.argv.slice(2);
if (name !== 'pnpm') {
  install();
  compileGrammars();
}
tasks[name]?.(args);

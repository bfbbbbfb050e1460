import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { needsCommand } from './imports.mjs';
import { describeMachine } from './machine.mjs';
import { TIERS, testsOf } from './tiers.mjs';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'fl-scripts-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

it.each(['XDG_STATE_HOME', 'XDG_CACHE_HOME'])('runs the tests with %s in a temporary folder', (name) => {
  expect(process.env[name]).toContain(join(tmpdir(), 'fl-home-'));
});

it.each([
  ['packages/base/a/src/edit.test.ts', ['unit']],
  ['packages/formats/outlaws/src/outlaws.test.ts', ['unit']],
  ['packages/base/a/src/laws.test.ts', ['laws']],
  ['packages/toolkit/src/rename.laws.test.ts', ['laws']],
  ['packages/toolkit/src/sheet-corpus.test.ts', ['laws']],
  ['packages/toolkit/src/watch.e2e.test.ts', ['e2e']],
  ['packages/apps/cli/src/laws.test.ts', ['e2e']],
  ['tools/a/src/a.test.ts', ['e2e']],
  ['tools/a/node_modules/b/b.test.ts', []],
])('puts %s in %j', (path, tiers) => {
  const root = folderWith({ [path]: '' });
  expect(Object.keys(TIERS).filter((tier) => testsOf(tier, root).includes(path))).toEqual(tiers);
});

it('bundles only for a test that leads to the command', () => {
  // Kept apart from its folder, so that this file does not ask for the bundle itself.
  const name = 'fl.js';
  const root = folderWith({
    'starts.test.ts': "import { launch } from './helpers';",
    'helpers/index.ts': "export * from '../launch.fixture';",
    'launch.fixture.ts': `import './helpers'; const COMMAND = 'cli/dist/${name}';`,
    'plain.test.ts': "import { a } from './missing';",
  });
  expect(needsCommand([join(root, 'plain.test.ts')])).toBe(false);
  expect(needsCommand([join(root, 'plain.test.ts'), join(root, 'starts.test.ts')])).toBe(true);
});

it('tells machines apart by their real files and their programs', () => {
  const root = folderWith({ 'corpus/mod/a.toml': 'a = 1', 'bin/git': '' });
  utimesSync(join(root, 'bin'), 1, 1);
  const describe = () => describeMachine({ FL_CORPUS: join(root, 'corpus'), PATH: join(root, 'bin') });
  const seen = new Set([describe(), describe()]);
  expect(seen.size).toBe(1);
  for (const change of [
    () => writeFileSync(join(root, 'corpus/mod/a.toml'), 'a = 10'),
    () => writeFileSync(join(root, 'bin/blender'), ''),
    () => rmSync(join(root, 'corpus'), { recursive: true }),
  ]) {
    change();
    seen.add(describe());
  }
  expect(seen.size).toBe(4);
});

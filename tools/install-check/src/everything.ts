import assert from 'node:assert/strict';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Consumer, repository } from './consumer';
import type { Tarball } from './tarballs';

const SAMPLES = ['fighters-legacy', 'force-engine', 'outlaws', 'sots', 'enigma', 'aetheria'];
const ELEVATION = 'test-corpus/elevation/lzw-one-strip.tif';

/** Runs an installed `fl` on each sample, and on the work that needs a native module or a worker thread. */
export function useCommand(consumer: Consumer): void {
  for (const name of SAMPLES) {
    cpSync(join(repository, 'test-corpus', name), join(consumer.root, name), { recursive: true });
    assert.match(consumer.fl('check', name), /Checked [1-9]\d* files?: 0 errors/);
  }
  consumer.fl('render', 'force-engine/quarry.tfem', '-o', 'map.png');
  assert.ok(statSync(join(consumer.root, 'map.png')).size > 1000);
  consumer.fl('terrain', 'build', join(repository, ELEVATION), '--level', '0', '-o', 'globe');
  assert.match(consumer.fl('check', 'globe'), /Checked 6 files: 0 errors/);
}

/** Installs every tarball, then runs the command, loads every entry point both ways, and runs the examples. */
export function useEverything(consumer: Consumer, tarballs: readonly Tarball[]): void {
  consumer.install(...tarballs.map(({ path }) => path), 'fast-check@4.11.1', '@types/node@20');
  useCommand(consumer);

  const specifiers = tarballs.flatMap(({ name }) => {
    const { exports = {} } = JSON.parse(
      readFileSync(join(consumer.root, 'node_modules', name, 'package.json'), 'utf8'),
    );
    return Object.keys(exports).flatMap((subpath) => (subpath.endsWith('.json') ? [] : name + subpath.slice(1)));
  });
  consumer.write('load.cjs', specifiers.map((specifier) => `require('${specifier}');`).join('\n'));
  consumer.write('load.mjs', specifiers.map((specifier) => `import '${specifier}';`).join('\n'));
  consumer.node('load.cjs');
  consumer.node('load.mjs');
  // With no skipLibCheck, this checks every declaration file that an entry point leads to.
  consumer.write('types.mts', specifiers.map((specifier) => `import '${specifier}';`).join('\n'));
  consumer.tsc('--noEmit', '--noUncheckedSideEffectImports', 'types.mts');

  cpSync(join(repository, 'examples'), join(consumer.root, 'examples'), { recursive: true });
  assert.match(consumer.node('examples/one-package.mjs', 'fighters-legacy/weapons/dart.toml', 'out.toml'), /77\.6 kg/);
  assert.match(consumer.node('examples/round-trip.mjs', 'fighters-legacy'), /^3 of \d+ files/);
  consumer.node('examples/fuzzing.mjs');
}

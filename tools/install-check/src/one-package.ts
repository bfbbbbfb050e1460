import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Consumer } from './consumer';
import { closureOf, type Tarball } from './tarballs';

const PROGRAM = `
import { fuzz } from '@fl/testing';
import { parse, tfem } from '@fl/tfem';

const text = 'Header { Version: 1.0; DisplayName: "Old" } // kept';
const doc = parse(text);
const renamed = doc.edit((map) => {
  // @ts-expect-error The types are real ones: a name is not a number.
  map.Header.DisplayName = 1;
  map.Header.DisplayName = 'New';
});
const { inputs, failures } = fuzz(tfem, { seed: 1, runs: 200, corpus: [text] });
const result = [renamed.text, inputs, failures.length].join(' ');
if (typeof document === 'undefined') console.log(result);
else document.body.textContent = result;
`;
const EXPECTED = 'Header { Version: 1.0; DisplayName: "New" } // kept 200 0';

const CHROMIUM_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

async function runInBrowser(consumer: Consumer): Promise<string> {
  const { root } = consumer;
  await build({
    absWorkingDir: root,
    entryPoints: ['use.mts'],
    bundle: true,
    platform: 'browser',
    outfile: 'bundle.js',
  });
  consumer.write('index.html', '<meta charset="utf-8"><body><script src="bundle.js"></script>');
  const page = pathToFileURL(join(root, 'index.html')).href;
  const flags = [...CHROMIUM_FLAGS, `--user-data-dir=${join(root, 'profile')}`, '--dump-dom', page];
  return /<body>(.*)<\/body>/s.exec(consumer.run(process.env.FL_CHROMIUM ?? 'chromium', ...flags))?.[1]?.trim() ?? '';
}

/** Installs `@fl/tfem` alone, then type-checks and runs an edit and a short fuzz by import, by require and in a browser. */
export async function useOnePackage(consumer: Consumer, tarballs: readonly Tarball[]): Promise<void> {
  consumer.install(...closureOf(['@fl/tfem'], tarballs));
  const installed = ['node_modules', 'node_modules/@fl'].flatMap((folder) => readdirSync(join(consumer.root, folder)));
  assert.deepEqual(
    installed.filter((name) => /yaml|png|cli|commander|fast-check|resvg/.test(name)),
    [],
  );

  consumer.install(...closureOf(['@fl/testing'], tarballs), 'fast-check@4.11.1');
  for (const name of ['use.mts', 'use.cts']) consumer.write(name, PROGRAM);
  consumer.tsc('use.mts', 'use.cts');
  assert.equal(consumer.node('use.mjs').trim(), EXPECTED);
  assert.equal(consumer.node('use.cjs').trim(), EXPECTED);
  assert.equal(await runInBrowser(consumer), EXPECTED);
}

import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { build, transform } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packages } from '../../../scripts/packages.mjs';
import { buildLibraries } from './built-libraries';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'fl-sizes-')));
let entries = [];

beforeAll(async () => {
  entries = await buildLibraries(root);
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function bundle(contents, format = 'esm') {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    format,
    write: false,
  });
  return outputFiles[0];
}

// The table in docs/installing.md gives these limits.
it.each([
  ['encodeHeight', '@fl/terrain-tile', 1],
  ['equal', '@fl/core', 2],
  ['payloadOf', '@fl/weapon-def', 1],
  ['stringTable', '@fl/sots-data', 90],
  ['parse', '@fl/weapon-def', 165],
  ['parse', '@fl/tfem', 165],
  ['parse', '@fl/enigma-mission', 160],
])('bundles %s of %s in %d kB', async (name, specifier, kilobytes) => {
  const { contents } = await bundle(`export { ${name} } from '${specifier}';`);
  expect(contents.length).toBeLessThanOrEqual(kilobytes * 1000);
});

it('leaves a bundle all that it needs', async () => {
  const { text } = await bundle(
    `import { EditError } from '@fl/core';
    import { stringTable } from '@fl/sots-data';
    const rename = (text) => stringTable.parse('NEXT,Next\\r\\n').edit(({ strings }) => { strings[0].text = text; });
    try { rename('→'); } catch (error) { report(rename('Onward').text, error instanceof EditError); }`,
    'iife',
  );
  const reports = [];
  new Function('report', text)((...values) => reports.push(values));
  expect(reports).toEqual([['NEXT,Onward\r\n', true]]);
});

it('bundles the toolkit, with every plug-in, without fast-check', async () => {
  const needsFastCheck = async (specifier) => {
    const { outputFiles } = await build({
      stdin: { contents: `export * from '${specifier}';`, resolveDir: root },
      bundle: true,
      format: 'esm',
      platform: 'node',
      external: ['fast-check'],
      write: false,
    });
    return outputFiles[0].text.includes('from "fast-check"');
  };
  expect(await needsFastCheck('@fl/toolkit')).toBe(false);
  expect(await needsFastCheck('@fl/toolkit/generate')).toBe(true);
});

it('can drop all of a file of which nothing is used', async () => {
  const folders = new Set(entries.map(dirname));
  const files = [...folders].flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const kept = {};
  // A worker is a program, which is there for what it does.
  for (const file of files.filter((name) => name.endsWith('.js') && !name.endsWith('worker.js'))) {
    const unused = readFileSync(file, 'utf8').replace(/^export \{[^}]*\};$/gm, '');
    const { code } = await transform(unused, { format: 'esm', treeShaking: true, minifyWhitespace: true });
    const rest = code.replace(/(import|export)[^;]*?"[^"]+";/g, '').trim();
    if (rest) kept[relative(root, file)] = rest.slice(-200);
  }
  expect(files.length).toBeGreaterThan(100);
  expect(kept).toEqual({});
});

it('installs the native renderer with no library', () => {
  const installers = packages().filter(
    ({ manifest }) => '@resvg/resvg-js' in { ...manifest.dependencies, ...manifest.optionalDependencies },
  );
  expect(installers.map(({ manifest }) => manifest.name)).toEqual(['@fl/cli']);
});

import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { saveFiles } from '../../changes/node/commit';
import { planNewProject } from '../../new/node';
import { planBuild } from './plan';

async function built(output) {
  const root = mkdtempSync(join(tmpdir(), 'fl-build-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => writeFileSync(join(root, path), text);
  await saveFiles((await planNewProject('enigma', join(root, 'mod'))).writes);
  write('mod/fl.toml', 'version = 1\nbaseline = "../known.json"\n');
  write('known.json', '{ "version": 1, "problems": [] }');
  const build = (options) => planBuild(join(root, 'mod'), join(root, output), { codeVersion: '1', ...options });
  return { root, write, build, first: await build() };
}

const isFromCache = ({ documents }) => documents.size === 0;

it.each(['out', 'out.zip'])('gives %s again from the cache', async (output) => {
  const { build, first } = await built(output);
  const second = await build();
  expect([first, second].map(isFromCache)).toEqual([false, true]);
  const contents = ({ writes }) => writes.map(({ path, bytes }) => [path, Buffer.from(bytes).toString('hex')]).sort();
  expect(contents(second)).toEqual(contents(first));
  expect(second.leftOut).toEqual(first.leftOut);
});

it.each([
  ['a shipped file', 'mod/README.txt', 'Changed.'],
  ['the list of files', 'mod/LICENSE', 'New.'],
  ['fl.toml', 'mod/fl.toml', 'version = 1\n'],
  ['an fl.toml further up', 'fl.toml', 'version = 1\n'],
  ['the baseline', 'known.json', '{ "version": 1, "problems": [ ] }'],
])('builds again after a change to %s', async (_name, path, text) => {
  const { build, write } = await built('out.zip');
  write(path, text);
  expect(isFromCache(await build())).toBe(false);
});

it.each([{ codeVersion: '2' }, { codeVersion: undefined }, { strict: true }])(
  'builds again with %j',
  async (options) => {
    const { build } = await built('out.zip');
    expect(isFromCache(await build(options))).toBe(false);
  },
);

it('never keeps a release that lies over a base', async () => {
  const { root, build, write } = await built('out.zip');
  mkdirSync(join(root, 'base'));
  write('mod/fl.toml', 'version = 1\nbase = ["../base"]\n');
  await build();
  expect(isFromCache(await build())).toBe(false);
});

it('notices a file that has become a link out of the project', async () => {
  const { root, build, write } = await built('out.zip');
  write('mod/README.txt', 'The same.');
  write('outside.txt', 'The same.');
  await build();
  rmSync(join(root, 'mod/README.txt'));
  symlinkSync('../outside.txt', join(root, 'mod/README.txt'));
  await expect(build()).rejects.toThrow('outside the project');
});

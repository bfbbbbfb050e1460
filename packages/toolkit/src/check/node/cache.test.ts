import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { game } from '@fl/content-pack';
import { definePlugin } from '@fl/core/plugin';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { checkPaths } from './check';

let root = '';
let weapon = '';

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'fl-cache-'));
  cpSync(join(samples, 'fighters-legacy'), join(root, 'pack'), { recursive: true });
  weapon = `weapons/${readdirSync(join(root, 'pack/weapons')).find((name) => name.endsWith('.toml'))}`;
  vi.stubEnv('XDG_CACHE_HOME', join(root, 'cache'));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true, force: true });
});

function append(path, text) {
  const file = join(root, 'pack', path);
  writeFileSync(file, readFileSync(file, 'utf8') + text);
}

/** The files whose checks ran, and the fixes that were offered. */
async function check(options = { codeVersion: '1' }, readFix = () => undefined) {
  const checkFile = vi.spyOn(game, 'checkFile');
  checkFile.mockClear();
  const { diagnostics, documents } = await checkPaths([join(root, 'pack')], options);
  const fixes = diagnostics.flatMap(({ fix }) => (fix ? [readFix(fix)] : []));
  return { checked: checkFile.mock.calls.map(([{ path }]) => path), files: documents.size, fixes };
}

it('checks no file again while none has changed', async () => {
  const first = await check();
  expect(first.checked).toHaveLength(first.files);
  expect((await check()).checked).toEqual([]);
});

it('checks again only what a change may affect', async () => {
  await check();
  append(weapon, '# a note\n');
  const { checked, files } = await check();
  expect(checked).toContain(weapon);
  expect(checked.length).toBeLessThan(files / 4);
});

it('keeps the edits of a fix once they have been asked for', async () => {
  const file = join(root, 'pack', weapon);
  writeFileSync(file, readFileSync(file, 'utf8').replace('weight_lb', 'wieght_lb'));
  const edits = (fix) => fix.edits;
  const { fixes } = await check({}, edits);
  expect(fixes.flat()).not.toEqual([]);
  await check();
  expect(await check(undefined, edits)).toMatchObject({ checked: [weapon], fixes });
  expect(await check(undefined, edits)).toMatchObject({ checked: [], fixes });
});

it.each([
  ['another build', { codeVersion: '2' }],
  ['other limits', { codeVersion: '1', limits: { diagnostics: 5 } }],
  ['a plug-in', { codeVersion: '1', plugins: [definePlugin({ name: 'mine' })] }],
  ['no version', {}],
])('checks everything again with %s', async (_name, options) => {
  await check();
  const { checked, files } = await check(options);
  expect(checked).toHaveLength(files);
});

it('keeps nothing unless it is asked to', async () => {
  await check({});
  expect(readdirSync(root)).toEqual(['pack']);
});

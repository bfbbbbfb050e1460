import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createArchive } from '@fl/archive';
import { memoryTree } from '@fl/core';
import { afterAll, describe, expect, it } from 'vitest';
import { fitsName, fitsPath } from './globs';
import { expandGlobs } from './node/globs';
import { slashed } from './node/identity';
import { open } from './open';

describe('a pattern in fl.toml', () => {
  it.each([
    ['*.{toml,yaml}', 'a/b.YAML', true],
    ['*.{toml,yaml}', 'a/b.lua', false],
    ['{drafts/old,tmp}', 'a/tmp/b.toml', true],
    ['{drafts/old,tmp}', 'a/drafts/old/b.toml', false],
    ['a\\{b,c}', 'a/c/d.toml', true],
    ['{a,b}.toml', '{a,b}.toml', true],
    ['{a,}', 'b.toml', false],
    ['tank[12].toml', 'tank2.toml', true],
    ['tank[12].toml', 'tank[12].toml', true],
    ['*[0-9].toml', 'tank2.toml', true],
    ['[!a-s]*', 'Tank.toml', true],
    ['[WIP]*', '[wip] gun.toml', true],
    ['[WIP]*', 'weapons/gun.toml', false],
    ['[z-a]', 'b', false],
    ['old (1)', 'Old (1)/a.toml', true],
    ['old (1)', 'old 1/a.toml', false],
  ])('%s against %s is %s', (pattern, path, expected) => {
    expect(fitsPath(pattern, path)).toBe(expected);
  });

  it('has the same braces for names', () => {
    expect(['texture/a', 'mesh/b', 'pack/c'].filter((code) => fitsName('{texture,mesh}*', code))).toHaveLength(2);
  });

  it.each([
    `${'{a,a}'.repeat(150)}b`,
    `${'*[a-b]'.repeat(100)}c`,
    `${'**/a*/'.repeat(100)}b`,
    '+(a|aa)+(a|aa)*(*(a))b',
    '{1..999999999999}',
    `${'{'.repeat(490)},${'}'.repeat(490)}b`,
    '['.repeat(100_000),
  ])('comes to an end, however hostile: %#', (pattern) => {
    expect(fitsPath(pattern, `${'a'.repeat(200)}/`.repeat(20))).toBe(false);
  });

  it('is reported when some of its alternatives would be left out', async () => {
    const { diagnostics } = await open(memoryTree({ 'fl.toml': 'version = 1\nignore = ["a{1..101}"]\n' }));
    expect(diagnostics.map(({ code }) => code)).toEqual(['config/bad-pattern']);
  });
});

describe('a glob in an argument', () => {
  const FILES = ['a.toml', 'B.yaml', 'sub/c.toml', 'sub/deep/d.toml', 'x[1].lua', 'x1.lua'];
  const root = slashed(mkdtempSync(join(tmpdir(), 'fl-globs-')));
  afterAll(() => rmSync(root, { recursive: true }));
  const folder = `${root}/Program Files (x86)/mod [v2] {new}`;
  for (const file of [...FILES, '.hidden.toml', '.git/e.toml']) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), '');
  }
  const archive = `${folder}/all.zip`;
  writeFileSync(archive, createArchive('zip', new Map(FILES.map((file) => [file, new Uint8Array(0)]))));
  const matches = async (top, pattern) =>
    (await expandGlobs([`${top}/${pattern}`])).map((path) => path.slice(top.length + 1));

  it.each([
    ['*.TOML', ['a.toml']],
    ['*.{toml,yaml}', ['B.yaml', 'a.toml']],
    ['SUB/*.toml', ['sub/c.toml']],
    ['**/*.toml', ['a.toml', 'sub/c.toml', 'sub/deep/d.toml']],
    ['{a,sub/c}.toml', ['a.toml', 'sub/c.toml']],
    ['[ab]*.*ml', ['B.yaml', 'a.toml']],
    ['@(a|b).*', ['B.yaml', 'a.toml']],
    ['x[1].l?a', ['x1.lua', 'x[1].lua']],
  ])('%s matches the same on disk and in an archive', async (pattern, expected) => {
    expect(await matches(folder, pattern)).toEqual(expected);
    expect(await matches(archive, pattern)).toEqual(expected);
  });

  it('needs a dot for a hidden file, and rejects when nothing matches', async () => {
    expect(await matches(folder, '.*.toml')).toEqual(['.hidden.toml']);
    await expect(matches(folder, '*.png')).rejects.toThrow('no file matches');
  });

  it('takes a choice that spans folders', async () => {
    expect(await matches(folder, '@(sub/deep|none)/*')).toEqual(['sub/deep/d.toml']);
  });

  it('crosses the folders of an archive with ** anywhere', async () => {
    expect(await matches(archive, 's**.toml')).toEqual(['sub/c.toml', 'sub/deep/d.toml']);
  });
});

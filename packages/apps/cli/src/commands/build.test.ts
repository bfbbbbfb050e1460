import { createHash } from 'node:crypto';
import { rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const corpus = join(import.meta.dirname, '../../../../../test-corpus');

function withBuild(box) {
  const build = async (...args) => {
    const { status, stdout, stderr } = await box.fl('build', ...args, '--format', 'json');
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  async function expectRefusal(args, status, message) {
    const before = box.everything();
    expect(await box.fl('build', ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(box.everything()).toEqual(before);
  }
  const link = (target, path) => symlinkSync(target, join(box.root, path));
  const settings = (text) => box.write('mod/fl.toml', `version = 1\n${text}\n`);
  return { ...box, build, expectRefusal, link, settings };
}

async function started(game = 'fighters-legacy') {
  const box = withBuild(sandbox());
  await box.fl('new', game, 'mod');
  return box;
}

function copied(name) {
  const box = withBuild(sandbox());
  box.copy(join(corpus, name), 'mod');
  return box;
}

describe('a pack', () => {
  it('has all that the game loads, its textures built and its files hashed', async () => {
    const box = copied('fighters-legacy');
    const sidecar = 'SPDX-FileCopyrightText: Us\nSPDX-License-Identifier: CC0-1.0\n';
    box.write('mod/aircraft/hawk/textures-src/hawk_diffuse.png.license', sidecar);
    for (const path of ['.env', 'tools/make.py', 'tools/LICENSE', 'aircraft/hawk/hawk.blend'])
      box.write(`mod/${path}`, 'private');
    for (const path of ['LICENSES/CC0-1.0.txt', 'aircraft/hawk/SOURCES.md']) box.write(`mod/${path}`, 'public');
    box.write('mod/manual/hawk.md', 'Changed since it was hashed.');
    const source = box.everything('mod');

    const { leftOut, notes } = await box.build('mod', '-o', 'mods');
    expect(leftOut.map(({ path, reason }) => `${reason} ${path}`)).toEqual([
      'private .env',
      'unused aircraft/hawk/hawk.blend',
      'unused aircraft/hawk/hawk.expect.toml',
      'replaced textures/hawk_diffuse.ktx2',
      'unused tools/LICENSE',
      'unused tools/make.py',
    ]);
    expect(notes).toEqual([expect.stringContaining('manual/hawk.md no longer matches its hash')]);
    expect(box.text('mods/demo-pack/textures/hawk_diffuse.ktx2.license')).toBe(sidecar);
    expect(box.bytes('mods/demo-pack/textures/hawk_diffuse.ktx2')).not.toEqual(
      box.bytes('mod/textures/hawk_diffuse.ktx2'),
    );
    const shipped = Object.keys(box.snapshot('mods/demo-pack')).filter((path) => path !== 'manifest.toml');
    const hashOf = (path) =>
      createHash('sha256')
        .update(box.bytes(`mods/demo-pack/${path}`))
        .digest('hex');
    expect(JSON.parse((await box.fl('get', 'mods/demo-pack/manifest.toml', 'files')).stdout)).toEqual(
      Object.fromEntries(shipped.map((path) => [path, hashOf(path)])),
    );
    expect((await box.fl('check', 'mods', '--strict')).status).toBe(0);
    expect(box.everything('mod')).toEqual(source);
  });

  it.each(['zip', 'tar.gz'])('is the same %s wherever and whenever it is built', async (extension) => {
    const box = await started();
    box.copy(join(box.root, 'mod'), 'other');
    utimesSync(join(box.root, 'other/manifest.toml'), 1, 1);
    await box.build('mod', '-o', `a.${extension}`);
    await box.build('other', '-o', `b.${extension}`);
    expect(box.bytes(`a.${extension}`)).toEqual(box.bytes(`b.${extension}`));
    expect((await box.fl('check', `a.${extension}`)).stdout).toContain('Checked 9 files: 0 errors');
  });

  it('is not written with an error, also one that an exclusion causes', async () => {
    const box = await started();
    box.settings('[build]\nexclude = ["weapons/"]');
    await box.expectRefusal(['mod', '-o', 'out.zip'], 1, 'mod/entities/swift.toml:');
  });

  it('says that errors were silenced', async () => {
    const box = await started();
    box.settings('external = ["mod:swift_gun"]\n[build]\nexclude = ["weapons/"]');
    expect((await box.build('mod', '-o', 'out.zip')).notes).toEqual([expect.stringContaining('are silenced')]);
  });

  it('cannot climb out of the output by its id', async () => {
    const box = await started();
    await box.fl('set', 'mod/manifest.toml', 'mod.id=..', 'mod.namespace=mod');
    await box.expectRefusal(['mod', '-o', 'a/b'], 1, 'is not a valid folder name');
  });
});

describe('what is private or outside', () => {
  it('stays out when everything is included', async () => {
    const box = await started('sots');
    for (const path of ['.env', '.github/a.yml', 'Data/prod.env', 'id_rsa', 'guide.pdf']) box.write(`mod/${path}`, 'x');
    box.settings('[build]\ninclude = ["**"]');
    const { files, leftOut } = await box.build('mod', '-o', 'out.zip');
    expect(files).toContain('guide.pdf');
    expect(leftOut.map(({ path }) => path)).toEqual(['.env', '.github/a.yml', 'Data/prod.env', 'id_rsa']);
  });

  it.each([
    ['../secret.txt', 'cannot match any file'],
    ['.env', 'never shipped'],
    ['gide.pdf', 'no file in the project matches'],
  ])('cannot be included as %s', async (pattern, message) => {
    const box = await started('sots');
    for (const path of ['secret.txt', 'mod/.env']) box.write(path, 'x');
    box.settings(`[build]\ninclude = ["${pattern}"]`);
    await box.expectRefusal(['mod', '-o', 'out.zip'], 1, message);
  });

  it.each([
    ['../outside/a.txt', 'LICENSE', 'outside the project'],
    ['../outside', 'Data', 'outside the project'],
    ['.env', 'CREDITS.txt', 'hidden or may contain a key'],
  ])('is not reached by a link to %s', async (target, path, message) => {
    const box = await started('sots');
    for (const secret of ['outside/a.txt', 'mod/.env']) box.write(secret, 'x');
    box.link(target, `mod/${path}`);
    await box.expectRefusal(['mod', '-o', 'out.zip'], 1, message);
    box.settings(`[build]\nexclude = ["${path}"]`);
    expect((await box.build('mod', '-o', 'out.zip')).files.join()).not.toContain(path);
  });

  it('is warned of by fl pack', async () => {
    const box = sandbox({ 'mod/a.txt': '', 'mod/.env': '', 'mod/b/.idea/c': '', 'mod/b/.idea/d': '' });
    const { status, stderr } = await box.fl('pack', 'mod', 'out.zip');
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining('3 hidden files, which may be private: .env, b/.idea/.'),
    ]);
  });
});

describe('the output', () => {
  it('loses the files of an earlier build, and no others', async () => {
    const box = await started('sots');
    for (const name of ['old', 'edited']) box.write(`mod/GUI/${name}.tga`, name);
    await box.build('mod', '-o', 'mod/dist');
    expect((await box.build('mod', '-o', 'mod/dist')).written).toEqual([]);
    rmSync(join(box.root, 'mod/GUI'), { recursive: true });
    box.write('mod/dist/GUI/edited.tga', 'by hand');
    box.write('mod/dist/mine.txt', 'mine');
    box.write('mod/README.txt', 'new');
    const before = box.snapshot('mod/dist');
    expect(await box.build('mod', '-o', 'mod/dist')).toMatchObject({
      written: ['mod/dist/README.txt'],
      deleted: ['mod/dist/GUI/old.tga'],
      notes: [expect.stringContaining('GUI/edited.tga and 1 more')],
    });
    await box.fl('undo');
    expect(box.snapshot('mod/dist')).toEqual(before);
    expect((await box.build('mod', '-o', 'mod/dist')).deleted).toHaveLength(1);
  });

  it("replaces another's file only with --force", async () => {
    const box = await started('enigma');
    box.write('out.zip', 'mine');
    await box.expectRefusal(['mod', '-o', 'out.zip'], 1, '--force');
    await box.expectRefusal(['mod', '-o', 'out.zip', '--force', '--dry-run'], 0, 'Would build');
    expect((await box.build('mod', '-o', 'out.zip', '--force')).written).toEqual(['out.zip']);
  });

  it.each([
    ['.', 1, 'is the project or contains it'],
    ['linked', 1, 'is the project or contains it'],
    ['mod/aircraft', 1, 'would become part of the project'],
    ['out.gob', 2, 'ends in .zip or .tar.gz'],
    ['out.json', 2, 'looks like a file name'],
    ['mod/manifest.toml', 2, 'is a file'],
    ['-', 2, 'cannot be built as'],
  ])('is never %s, even with --force', async (output, status, message) => {
    const box = await started();
    box.write('linked/other.txt', '');
    box.link('../mod', 'linked/mod');
    await box.expectRefusal(['mod', '-o', output, '--force'], status, message);
  });
});

describe('other games', () => {
  it('puts a Dark Forces level in a GOB, with its briefing beside it', async () => {
    const box = await started('dark-forces');
    for (const path of ['DFBRIEF.LFD', 'old/SECBASE.LEV', 'SECBASE.BAK']) box.write(`mod/${path}`, 'x');
    await box.build('mod', '-o', 'out');
    expect(Object.keys(box.snapshot('out')).sort()).toEqual(['DFBRIEF.LFD', 'README.TXT', 'SECBASE.GOB']);
    expect((await box.build('mod', '-o', 'level.gob')).leftOut).toContainEqual({
      path: 'DFBRIEF.LFD',
      reason: 'no-room',
    });
    expect(box.bytes('level.gob')).toEqual(box.bytes('out/SECBASE.GOB'));
  });

  it('ships a folder that Sword of the Stars data names', async () => {
    const box = await started('sots');
    for (const path of ['MyArt/gun.x', 'MyArt/gun.blend', 'Notes/todo.txt']) box.write(`mod/${path}`, 'x');
    const weapon = 'mod/Weapons/bal_popgun.weapon';
    box.write(weapon, box.text(weapon).replace('\tcost', '\tmodel1 "MyArt\\gun.X" // Notes/todo.txt\r\n\tcost'));
    const { leftOut } = await box.build('mod', '-o', 'out.gob');
    expect(leftOut.map(({ path }) => path)).toEqual(['MyArt/gun.blend', 'Notes/todo.txt', 'fl.toml']);
  });

  it('makes a LAB of an Outlaws level', async () => {
    const box = copied('outlaws');
    expect((await box.build('mod', '-o', 'out.lab')).files).toEqual(['RANCH.LVT', 'RANCH.OBT']);
    expect((await box.fl('check', 'out.lab')).status).toBe(0);
  });

  it('names the project when given the folder above it', async () => {
    await (await started('sots')).expectRefusal(['.', '-o', 'out.zip'], 2, 'Name the top folder of one, such as mod/');
  });
});

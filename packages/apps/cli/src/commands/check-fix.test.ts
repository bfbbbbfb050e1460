import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createArchive } from '@fl/archive';
import { sha256 } from '@fl/core/hash';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

function edit(box, path, from, to) {
  const before = box.bytes(path).toString('latin1');
  const after = before.replace(from, to);
  expect(after).not.toBe(before);
  box.write(path, Buffer.from(after, 'latin1'));
}

const report = async (box, ...args) => JSON.parse((await box.fl('check', ...args, '--format', 'json')).stdout);

it.each([
  ['a TFEM count', 'force-engine', 'quarry.tfem', 'Textures: 4', 'Textures: 7'],
  ['a LEV count', 'force-engine', 'depot/DEPOT.LEV', 'VERTICES 10', 'VERTICES 9'],
  ['an LVT count', 'outlaws', 'RANCH.LVT', 'NUMSECTORS 5', 'NUMSECTORS 6'],
  [
    'an Enigma count',
    'enigma',
    'missions/north-atlantic/milch-cow.ems',
    'Supply boat\t0\t2\t1\t1\t2',
    'Supply boat\t0\t2\t1\t3\t2',
  ],
  ['the letter case of a tech', 'sots', 'Weapons/bal_slug.weapon', 'WEP_Slug', 'wep_slug'],
  ['the letter case of an id', 'fighters-legacy', 'weapons/dart.toml', 'demo:dart_seeker', 'Demo:Dart_Seeker'],
  ['a path for an asset name', 'fighters-legacy', 'weapons/dart.toml', '"dart"', '"aircraft/dart.glb"'],
  ['an unlisted weapon', 'sots', 'Weapons/_weapons.txt', /4 brd_skiff.weapon\r?\n/, ''],
  ['a key in the wrong table', 'fighters-legacy', 'weapons/dart.toml', /(max_g .*\n)(\n\[warhead\]\n)/, '$2$1'],
])('restores every byte after %s', async (_, folder, path, from, to) => {
  const box = sandbox(`${samples}/${folder}`);
  const sound = box.snapshot();
  edit(box, path, from, to);
  const broken = box.snapshot();
  expect((await box.fl('check', '.', '--fix', '--dry-run')).stdout).toContain(`+++ ${path}\n`);
  expect(box.snapshot()).toEqual(broken);
  expect(await box.fl('check', '.', '--fix')).toMatchObject({
    status: 0,
    stderr: `Changed ${path}\nFixed 1 problem in 1 file.\n`,
  });
  expect(box.snapshot()).toEqual(sound);
});

it('lists a section under an id that was never used', async () => {
  const box = sandbox(`${samples}/sots`);
  const LIST = 'Species/Human/sections/_shipsections.txt';
  edit(box, LIST, /2\tDETug.*\r?\n/, '');
  expect(await report(box, '.', '--fix')).toMatchObject({ changed: [LIST], diagnostics: [] });
  expect(box.text(LIST)).toMatch(/5\t_Skiff.shipsection\s+6\tDETug.shipsection\s+$/);
});

it('converts a frontline that was saved as RGB', async () => {
  const { codes } = await import('../../../../formats/frontline-png/src/codes');
  const [[path, rgb]] = Object.entries(codes['frontline/not-greyscale'].example.bad);
  const box = sandbox({ [path]: typeof rgb === 'function' ? rgb() : rgb });
  expect((await box.fl('check', path, '--dry-run')).stdout).toBe(`Binary file ${path} changes.\n`);
  expect((await report(box, path)).diagnostics[0].fix.edits[0].bytes).toEqual({ $uint8: expect.any(String) });
  expect(await report(box, path, '--fix')).toMatchObject({ fixed: 1, changed: [path], diagnostics: [] });
  const COLOUR_TYPE = 25;
  expect(box.bytes(path)[COLOUR_TYPE]).toBe(0);
});

describe('in a pack', () => {
  const DART = 'weapons/dart.toml';

  it('moves a deprecated lobe into a new file, when only the weapon is named', async () => {
    const box = sandbox(`${samples}/fighters-legacy`);
    edit(box, DART, /sensor_id.*/, 'fov_deg = 20\nacquisition_nm = 6');
    edit(box, 'entities/hawk.toml', '"demo:radar"', '"DEMO:radar"');
    expect((await box.fl('check', DART, '--fix')).stderr).toBe(
      `Changed ${DART}\nCreated sensors/dart_seeker2.toml\nFixed 1 problem in 2 files.\n`,
    );
    expect((await report(box, '.')).diagnostics).toMatchObject([
      { code: 'pack/letter-case', file: 'entities/hawk.toml' },
    ]);
  });

  it('refreshes a stale hash only on request', async () => {
    const box = sandbox(`${samples}/fighters-legacy`);
    box.write('manual/hawk.md', 'Rewritten.\n');
    expect(await report(box, '.', '--fix')).toMatchObject({ fixed: 0, diagnostics: [{ code: 'pack/stale-hash' }] });
    expect(await report(box, '.', '--accept', 'pack/stale-hash')).toMatchObject({ fixed: 1, diagnostics: [] });
    expect(box.text('manifest.toml')).toContain(sha256(box.bytes('manual/hawk.md')));
  });

  it('makes no hash stale, unless it may refresh it too', async () => {
    const box = sandbox(`${samples}/fighters-legacy`);
    edit(box, DART, '"dart"', '"DART"');
    edit(box, 'manifest.toml', /$/, `"${DART}" = "${sha256(box.bytes(DART))}"\n`);
    expect((await box.fl('check', DART, '--fix')).stderr).toContain(
      `${DART}:8: pack/letter-case was not fixed, because it would cause pack/stale-hash in manifest.toml.`,
    );
    expect(await report(box, DART, '--accept', 'pack/stale-hash')).toMatchObject({ changed: [DART, 'manifest.toml'] });
    expect((await report(box, '.')).diagnostics).toEqual([]);
  });
});

it('fixes a file inside an archive inside an archive', async () => {
  const box = sandbox(`${samples}/force-engine/depot`);
  const sound = box.text('DEPOT.LEV');
  edit(box, 'DEPOT.LEV', 'NUMSECTORS 6', 'NUMSECTORS 9');
  const level = createArchive(
    'gob',
    new Map(['DEPOT.LEV', 'DEPOT.O', 'DEPOT.INF'].map((name) => [name, box.bytes(name)])),
  );
  for (const named of ['mod.zip', 'mod.zip/depot.gob/depot.lev']) {
    box.write('mod.zip', createArchive('zip', new Map([['depot.gob', level]])));
    expect(await report(box, named, '--fix')).toMatchObject({
      changed: ['mod.zip/depot.gob/DEPOT.LEV'],
      diagnostics: [],
    });
    await box.fl('extract', 'mod.zip/depot.gob', 'out', '--force');
    expect(box.text('out/DEPOT.LEV')).toBe(sound);
  }
});

describe('over a base', () => {
  function layered() {
    const box = sandbox();
    box.copy(`${samples}/sots`, 'base');
    edit(box, 'base/Weapons/bal_cluster.weapon', 'WEP_Cluster', 'wep_cluster');
    for (const name of ['a', 'b']) box.write(`mod/Weapons/${name}.weapon`, box.bytes('base/Weapons/bal_slug.weapon'));
    return box;
  }

  it.each([
    [['mod', '--base', 'base'], ''],
    [['.', '--base', 'base'], ''],
    [['.'], 'version = 1\nbase = ["../base"]\n'],
    [['base', 'mod'], 'version = 1\nbase = ["../base"]\n'],
  ])('copies its manifest and never writes it: %j', async (args, config) => {
    const box = layered();
    if (config) box.write('mod/fl.toml', config);
    const base = box.snapshot('base');
    expect((await report(box, ...args, '--fix')).changed).toEqual(['mod/Weapons/_weapons.txt']);
    expect(box.snapshot('base')).toEqual(base);
    expect(box.text('mod/Weapons/_weapons.txt')).toMatch(/4 brd_skiff.weapon\s+5 a.weapon\s+6 b.weapon\s+$/);
  });

  it.skipIf(process.platform === 'win32')('does not write it through a link', async () => {
    const box = layered();
    symlinkSync(join(box.root, 'base/Weapons/bal_cluster.weapon'), join(box.root, 'mod/Weapons/bal_cluster.weapon'));
    const base = box.snapshot('base');
    expect((await box.fl('check', 'mod', '--base', 'base', '--fix')).stderr).toContain('it would change a base');
    expect(box.snapshot('base')).toEqual(base);
  });
});

it.each([
  [['-', '--fix'], 'cannot be applied to standard input'],
  [['.', '--accept', 'stale-hash'], 'Did you mean pack/stale-hash?'],
  [['.', '--watch', '--fix'], 'cannot be used with'],
  [['.', '--fix', '--dry-run', '--update-baseline'], 'cannot show --fix and --update-baseline together'],
])('cannot run %j', async (args, words) => {
  expect(await sandbox().fl('check', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

it.skipIf(!hasCorpus).each(['fighters-legacy/base-pack', 'sots/bsots'])('fixes %s once and for all', async (folder) => {
  const box = sandbox(`${corpus}/${folder}`);
  const errorsIn = ({ diagnostics }) =>
    diagnostics.flatMap(({ severity, code, file }) => (severity === 'error' ? `${file} ${code}` : []));
  const before = await report(box, '.');
  expect(errorsIn(before)).toEqual(expect.arrayContaining(errorsIn(await report(box, '.', '--fix'))));
  expect(await report(box, '.', '--fix')).toMatchObject({ fixed: 0, changed: [] });
});

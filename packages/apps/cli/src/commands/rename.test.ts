import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const pack = join(samples, 'fighters-legacy');
const mod = join(samples, 'sots');
const MISSION = 'missions/first_patrol.yaml';
const TREE = 'TechTree/MasterTechList.tech';

const everything = (box) => [box.snapshot(), fs.readdirSync(box.root, { recursive: true }).sort()];
const isClean = async (box) => (await box.fl('check', '.', '--strict')).status === 0;

async function expectRefusal(box, args, words) {
  const before = everything(box);
  const { status, stderr } = await box.fl('rename', ...args);
  expect(stderr).toContain(words);
  expect([status, everything(box)]).toEqual([1, before]);
}

describe('fl rename', () => {
  it('changes an object inside triggers, and leaves comments and look-alikes', async () => {
    const box = sandbox(pack);
    box.write('ai/director.lua', 'if dead("battery") then end -- battery\n');
    const before = box.snapshot();
    const { stdout } = await box.fl('rename', '.', 'battery', 'ridge', '--in', MISSION);
    const text = before[join(MISSION)].replace('id: battery', 'id: ridge').replace('(battery)', '(ridge)');
    expect(box.snapshot()).toEqual({ ...before, [join(MISSION)]: text });
    expect(stdout.match(/^unsure +\S+/gm)).toEqual(['unsure  ai/director.lua:1:10']);
  });

  it('changes a tech inside allows strings and string keys, in spare trees too, and keeps the encoding', async () => {
    const box = sandbox(mod);
    box.write('TechTree/Easy.tech', box.bytes(TREE));
    box.write('GUI/Icons.csv', 'TECHICON_WEP_Slug,slug.tga\n');
    const before = box.snapshot();
    const { stdout } = await box.fl('rename', '.', 'WEP_Slug', 'WEP_Rail');
    const expected = Object.entries(before).map(([path, text]) => [
      path,
      path.startsWith('GUI') ? text : text.replaceAll('WEP_Slug', 'WEP_Rail'),
    ]);
    expect(box.snapshot()).toEqual(Object.fromEntries(expected));
    expect(stdout).toContain('unsure  GUI/Icons.csv:1:10');
  });

  it("moves a weapon's file, keeps its id, and changes the key of its name", async () => {
    const box = sandbox(mod);
    const weapon = box.text('Weapons/bal_slug.weapon');
    await box.fl('rename', '.', 'bal_slug', 'bal_rail');
    expect(box.text('Weapons/bal_rail.weapon')).toBe(weapon.replace('BAL_SLUG', 'BAL_RAIL'));
    expect(box.text('Weapons/_weapons.txt')).toContain('\n1 bal_rail.weapon');
    expect(Object.entries(box.snapshot()).filter((entry) => /bal_slug/i.test(entry.join()))).toEqual([]);
  });

  it('takes along levels of detail, shadows, buffers, expectations and licences, and the folders they empty', async () => {
    const box = sandbox(pack);
    box.write('aircraft/truck.gltf.license', 'SPDX-FileCopyrightText: Demo\nSPDX-License-Identifier: MIT\n');
    box.write('LICENSES/MIT.txt', 'The text of the licence.');
    const before = everything(box);
    const steps = [
      ['truck', 'ground/lorry', 'mesh'],
      ['hawk/hawk', 'kite', 'mesh'],
      ['hawk/hawk', 'kite', 'flight-model'],
    ];
    for (const [old, to, kind] of steps) await box.fl('rename', '.', old, to, '--kind', kind);
    expect(fs.readdirSync(join(box.root, 'aircraft/ground')).sort()).toEqual([
      'lorry.gltf',
      'lorry.gltf.license',
      'truck.bin',
    ]);
    expect(
      fs
        .readdirSync(join(box.root, 'aircraft'))
        .filter((name) => name.startsWith('kite'))
        .sort(),
    ).toEqual(['kite.expect.toml', 'kite.glb', 'kite.toml', 'kite_lod0.glb', 'kite_shadow.glb']);
    expect(await isClean(box)).toBe(true);
    for (const [old, to, kind] of steps) await box.fl('rename', '.', to, old, '--kind', kind);
    expect(everything(box)).toEqual(before);
  });

  it('keeps a right hash right, and leaves a stale one stale', async () => {
    const box = sandbox(pack);
    const hash = createHash('sha256').update(box.bytes('weapons/dart.toml')).digest('hex');
    const lines = `"weapons/dart.toml" = "${hash}"\n"entities/hawk.toml" = "${hash}"\n`;
    box.write('manifest.toml', box.text('manifest.toml') + lines);
    await box.fl('rename', '.', 'demo:dart', 'demo:javelin');
    const { diagnostics } = JSON.parse((await box.fl('check', '.', '--format', 'json')).stdout);
    expect(diagnostics).toMatchObject([{ code: 'pack/stale-hash', path: ['files', 'entities/hawk.toml'] }]);
    expect(box.text('weapons/dart.toml')).toContain('demo:javelin');
  });

  it('quotes a name that needs it, and follows a YAML alias', async () => {
    const box = sandbox(pack);
    const text = box.text(MISSION).replace('sides: [blue,', 'sides: [&us blue,').replaceAll('side: blue', 'side: *us');
    box.write(MISSION, text);
    await box.fl('rename', MISSION, 'blue', 'nato');
    await box.fl('rename', MISSION, 'wingman', 'two: b');
    expect(box.text(MISSION)).toBe(text.replace('&us blue', '&us nato').replace('id: wingman', 'id: "two: b"'));
  });

  it('changes letter case alone', async () => {
    const box = sandbox(mod);
    await box.fl('rename', '.', 'DETug', 'DETUG');
    expect(fs.readdirSync(join(box.root, 'Species/Human/sections'))).toContain('DETUG.shipsection');
    expect(box.text(TREE)).toContain('section DETUG');
  });

  it('works inside an archive', async () => {
    const box = sandbox();
    for (const folder of ['a', 'b']) box.copy(mod, folder);
    await box.fl('pack', 'a', 'mod.zip');
    for (const root of ['mod.zip', 'b']) await box.fl('rename', root, 'bal_slug', 'bal_rail');
    expect((await box.fl('diff', 'mod.zip', 'b')).status).toBe(0);
    expect((await box.fl('diff', 'mod.zip', 'a')).status).toBe(1);
  });

  it('writes nothing in a dry run', async () => {
    const box = sandbox(mod);
    const before = everything(box);
    const report = JSON.parse(
      (await box.fl('rename', '.', 'DETug', 'DEBarge', '--dry-run', '--format', 'json')).stdout,
    );
    expect(report.moved).toEqual([
      { from: 'Species/Human/sections/DETug.shipsection', to: 'Species/Human/sections/DEBarge.shipsection' },
    ]);
    expect(report.diff).toContain('+\t\tsection DEBarge');
    expect(everything(box)).toEqual(before);
  });
});

describe('fl rename refuses', () => {
  it.each([
    ['a clash, in any letter case', ['demo:dart', 'DEMO:Tank'], 'already defines the weapon "demo:tank"'],
    ['an ambiguous name', ['hawk/hawk', 'x'], 'is ambiguous'],
    ["a name that is the game's", ['builtin:eyeball', 'demo:eye'], 'Nothing here defines'],
    ['a name that files already use', ['demo:radar', 'builtin:eyeball'], 'already uses'],
    ['a name that a command would split', ['patrol', 'on patrol', '--kind', 'script'], 'would not be read as one'],
    ['a path out of the pack', ['patrol', '../../x', '--kind', 'script'], 'cannot be the name'],
    ['a name that Windows reserves', ['patrol', 'aux', '--kind', 'script'], 'not a file name'],
    ['an added error', ['demo:dart', 'a/b'], 'def/path-as-id'],
    ['an empty name', ['demo:dart', ''], 'cannot be a name'],
  ])('%s', (_, args, words) => expectRefusal(sandbox(pack), ['.', ...args], words));

  it('a character that the encoding lacks', () =>
    expectRefusal(sandbox(mod), ['.', 'WEP_Slug', 'WEP_弾'], 'Cannot write'));

  it('a word for a numbered thing', () =>
    expectRefusal(
      sandbox(join(samples, 'enigma/missions/north-atlantic')),
      ['milch-cow.ems', '4', 'two', '--kind', 'objective'],
      'whole number',
    ));

  it('what a base defines', async () => {
    const box = sandbox();
    box.copy(mod, 'base');
    box.write('mod/Weapons/bal_slug.weapon', box.bytes('base/Weapons/bal_slug.weapon'));
    await expectRefusal(box, ['mod', 'WEP_Slug', 'WEP_Rail', '--base', 'base'], 'is in a base');
  });
});

describe('a rename that fails half way', () => {
  // Three files are edited and one moves, so there are four renames to fail at.
  it.each([1, 2, 3, 4])('at step %i leaves every file as it was', async (step) => {
    const box = sandbox(mod);
    const before = everything(box);
    const rename = fs.renameSync;
    let calls = 0;
    const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (++calls === step) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      rename(from, to);
    });
    onTestFinished(() => spy.mockRestore());
    const { status, stderr } = await box.fl('rename', '.', 'DETug', 'DEBarge');
    expect([status, stderr]).toEqual([2, expect.stringContaining('the disk is full')]);
    expect(everything(box)).toEqual(before);
  });

  it('undoes the moves that were made', async () => {
    const box = sandbox(pack);
    // An empty folder is not a file of the pack, so nothing foresees that it is in the way.
    fs.mkdirSync(join(box.root, 'aircraft/kite/kite_shadow.glb'), { recursive: true });
    const before = everything(box);
    const { status, stderr } = await box.fl('rename', '.', 'hawk/hawk', 'kite/kite', '--kind', 'mesh');
    expect([status, stderr]).toEqual([2, expect.stringContaining('kite_shadow.glb: it already exists')]);
    expect(everything(box)).toEqual(before);
  });
});

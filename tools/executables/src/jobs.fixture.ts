// What each executable must do. `setup` gives the system and the command, once they are built.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compile } from '@fl/ohm-compiler';
import { decode } from 'fast-png';
import { rolldown } from 'rolldown';
import { expect, it } from 'vitest';
import { transcode } from '../../../packages/toolkit/src/textures/transcoder.fixture';
import { corpus, hasCorpus } from '../../../test-corpus.fixture';
import { editorAt, outcomeOf, workdirOn } from './workdir.fixture';

const repository = resolve(import.meta.dirname, '../../..');
export const nodeCommand = join(repository, 'packages/apps/cli/dist/fl.js');

const SLUG = 'mod/Weapons/bal_slug.weapon';
const MASTER = 'fighters-legacy/aircraft/hawk/textures-src/hawk_diffuse.png';
const REAL_MODS = [
  ['fighters-legacy/base-pack'],
  ['jedi-engine/dark-forces/glop'],
  ['sots/hively-mod', '--base', 'sots/hively-base'],
];

/** The commands that no other test here runs, each with something that it prints. */
const OTHER_COMMANDS = [
  ['new fighters-legacy fresh', 'manifest.toml'],
  ['build fresh -o fresh.zip', 'fresh.zip'],
  ['extract fresh.zip unpacked', 'manifest.toml'],
  ['pack mod mod.gob --to zip', 'mod.gob'],
  ['get mod.gob/Weapons/bal_slug.weapon weapon.range', '600'],
  ['diff mod mod.gob --format json', '[]'],
  ['merge mod mod mod.gob -o merged', 'merged'],
  ['table mod/Weapons --columns display_name,dps', 'bal_slug'],
  ['convert mod/Weapons weapons.xlsx', 'weapons.xlsx'],
  ['convert weapons.xlsx mod/Weapons --onto mod/Weapons', 'changed by the sheet: 0'],
  ['info pack', 'weapon'],
  ['roundtrip mod/Weapons/bal_slug.weapon', 'byte for byte'],
  ['refs mod WEP_Slug', 'MasterTechList.tech'],
  ['tech path mod SLD_Veil --race Human', 'SLD_Veil'],
  ['explain weapon/range-conflict', 'range'],
  ['schema weapon-def', '"properties"'],
  ['generate tfem -n 2 --seed 1 --values -o maps', '2 '],
  ['oracle maps', 'No difference'],
  ['completions powershell', 'Register-ArgumentCompleter'],
  ['trim pack/aircraft/hawk/hawk.toml --altitude 5000', '5000'],
  ['campaign next pack/missions/coast_war.yaml --state war.flsave -o sortie.yaml', 'sortie.yaml'],
  ['frontline paint pack/frontlines/coast_start.png red --circle 37.3 -115 40', 'coast_start.png'],
  ['aetheria lower skiff.blend -o skiff', 'skiff'],
];

/** The example plug-in as one file, as its author would give it to someone who has no npm. */
async function bundlePlugin(workdir) {
  cpSync(join(repository, 'examples/balloons'), workdir.root, { recursive: true });
  workdir.write('ini.generated.js', Buffer.from(compile(workdir.text('ini.ohm'), { language: 'js' })));
  const modules = ['node_modules', join(import.meta.dirname, '../node_modules'), join(repository, 'node_modules')];
  const build = await rolldown({
    input: join(workdir.root, 'plugin.js'),
    resolve: { conditionNames: ['@fl/source', 'import'], modules },
  });
  await build.write({ file: join(workdir.root, 'balloons.mjs'), codeSplitting: false });
  await build.close();
}

export function testJobs(setup) {
  it('edits, renames and undoes', async () => {
    const { fl, text, snapshot } = workdirOn(setup, { mod: 'sots' });
    const before = snapshot();
    const slug = text(SLUG);
    expect((await fl('set', SLUG, 'weapon.cost=44')).status).toBe(0);
    expect(text(SLUG)).toBe(slug.replace('\t40\t', '\t44\t'));
    expect((await fl('rename', 'mod', 'bal_slug', 'bal_rail')).status).toBe(0);
    expect(text('mod/Weapons/bal_rail.weapon')).toContain('\t44\t');
    expect(text('mod/Weapons/_weapons.txt')).toContain('bal_rail.weapon');
    expect((await fl('undo')).stderr).toContain('Undid "fl rename mod bal_slug bal_rail"');
    expect((await fl('undo')).status).toBe(0);
    expect(snapshot()).toEqual(before);
  });

  it('draws a PNG with its text, and runs no package that lies in the mod', async () => {
    const { fl, write, bytes } = workdirOn(setup, { mod: 'sots' });
    write('../node_modules/@resvg/resvg-js/index.js', 'process.exit(9)');
    expect(await fl('render', 'mod', '-o', 'tree.png')).toMatchObject({ status: 0 });
    const { data, width, channels } = decode(bytes('tree.png'));
    // Only the title is in the top rows.
    const top = data.subarray(0, width * channels * 30);
    expect(top.filter((value) => value < 100).length).toBeGreaterThan(100);
  });

  it('encodes a texture', async () => {
    const { fl, bytes } = workdirOn(setup, { 'skin.png': MASTER });
    expect(await fl('convert', 'skin.png', 'skin.ktx2')).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('Warning'),
    });
    expect(transcode(bytes('skin.ktx2')).levels[0]).toHaveLength(decode(bytes('skin.png')).width ** 2 * 4);
  });

  it('builds terrain and its pictures on worker threads', async () => {
    const { start, problems } = workdirOn(setup, {
      'dem.tif': 'elevation/scaled.tif',
      'rgb.tif': 'imagery/rgb-plain.tif',
    });
    const line = 'terrain build dem.tif --satellite rgb.tif --bbox 42 14 42.1 14.1 --level 5-6 -o pack --threads 2';
    const { status, stderr } = await outcomeOf(start(line.split(' '), { env: { NODE_DEBUG: 'worker' } }));
    expect(status, stderr.slice(-2000)).toBe(0);
    expect(stderr).toContain('is setting up worker child environment');
    expect(await problems('pack/terrain')).toEqual([]);
  });

  it('loads a plug-in, also when its own code comes from the cache', async () => {
    const workdir = workdirOn(setup);
    await bundlePlugin(workdir);
    const zephyr = 'mod/balloons/zephyr.ini';
    expect(await workdir.problems('mod', '--plugin', 'balloons.mjs')).toEqual([]);
    workdir.write(zephyr, workdir.text(zephyr).replace('= twin', '= twinn'));
    expect(await workdir.problems('mod', '--plugin', 'balloons.mjs')).toEqual([`${zephyr}:5 balloons/missing-burner`]);
  });

  it('serves an editor', async () => {
    const editor = await editorAt(workdirOn(setup, { mod: 'sots' }), SLUG);
    expect(JSON.stringify(await editor.ask('hover', 'recharge_time'))).toMatch(/seconds/i);
    expect((await editor.ask('definition', 'WEP_Slug'))[0].uri).toMatch(/TechTree\/MasterTechList\.tech$/);
    const { changes } = await editor.ask('rename', 'WEP_Slug', { newName: 'WEP_Rail' });
    expect(Object.keys(changes).length).toBeGreaterThan(1);
    expect(await editor.stop()).toBe(0);
  });

  it('runs every other command', async () => {
    const { fl } = workdirOn(setup, { mod: 'sots', pack: 'fighters-legacy', 'skiff.blend': 'aetheria/skiff.blend' });
    for (const [line, expected] of OTHER_COMMANDS) {
      const { status, stdout, stderr } = await fl(...line.split(' '));
      expect.soft(stderr, line).not.toContain('Warning');
      expect
        .soft({ status, output: stdout + stderr }, line)
        .toEqual({ status: 0, output: expect.stringContaining(expected) });
    }
  });

  it('fuzzes another program', async () => {
    const { fl } = workdirOn(setup);
    const options = ['-n', '2', '--seed', '1', '--timeout', '120'];
    const { status, stdout } = await fl('fuzz', 'toml', ...options, '--', ...setup.command, 'check', '{}');
    expect({ status, stdout }).toMatchObject({ status: 0, stdout: expect.stringContaining('2 files') });
  });

  it('checks what is dropped on it, and does not wait without a terminal', async () => {
    const { fl, path } = workdirOn(setup, { mod: 'broken/sots' });
    const { status, stdout } = await fl(path('mod'));
    expect(status).toBe(1);
    expect(stdout).toMatch(/Checked \d+ files: \d+ errors[^\n]*\n$/);
  });
}

export function testRealMods(setup) {
  it.skipIf(!hasCorpus).each(REAL_MODS)('finds in %s what Node finds here (needs the real files)', async (...args) => {
    const { system, command } = setup;
    const [program, ...first] = command;
    const line = ['check', ...args, '--format', 'json'];
    const { stdout } = await outcomeOf(system.start(program, [...first, ...line], { cwd: system.path(corpus) }));
    const expected = spawnSync(process.execPath, [nodeCommand, ...line], { cwd: corpus, maxBuffer: 2 ** 28 });
    expect(JSON.parse(stdout)).toEqual(JSON.parse(expected.stdout));
  });
}

// What only Windows can get wrong: letter case, backslashes, drives, locked files and `cmd.exe`.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { editorAt, eventually, outcomeOf, workdirOn } from './workdir.fixture';

const GUN = 'mod/Weapons/gun.weapon';
const EXCLUSIVE = 0x10000000;

export function testWindows(setup) {
  it('checks a file, a folder and a glob in any letter case', async () => {
    const { problems } = workdirOn(setup, { mod: 'broken/sots' });
    const all = await problems('mod\\Weapons');
    const ofGun = all.filter((problem) => problem.startsWith(GUN));
    expect(ofGun).not.toEqual([]);
    expect(await problems('MOD\\WEAPONS')).toEqual(all);
    expect(await problems('mod\\weapons\\GUN.weapon')).toEqual(ofGun);
    expect(await problems('Mod\\weapons\\G*.WEAPON')).toEqual(ofGun);
  });

  it('fixes in another letter case, and renames no file', async () => {
    const { fl, text, snapshot } = workdirOn(setup, { mod: 'broken/sots' });
    const names = Object.keys(snapshot());
    await fl('check', 'MOD\\weapons', '--fix');
    expect(text('mod/Weapons/_weapons.txt')).toContain('unlisted.weapon');
    expect(Object.keys(snapshot())).toEqual(names);
  });

  it('holds a baseline that was made for another spelling', async () => {
    const { fl, path } = workdirOn(setup, { mod: 'broken/sots' });
    await fl('check', 'mod', '--baseline', 'k.json', '--update-baseline');
    for (const spelling of ['MOD', path('mod').toLowerCase()]) {
      const { status, stdout } = await fl('check', spelling, '--baseline', 'K.JSON', '--strict');
      expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('Silenced') });
    }
  });

  it('refuses to write into a base under another spelling', async () => {
    const { fl, path, snapshot } = workdirOn(setup, { sots: 'sots' });
    const before = snapshot();
    for (const spelling of ['SOTS', `${path('sots').toLowerCase()}\\`]) {
      const { status, stderr } = await fl('copy', 'sots', 'bal_slug', 'bal_x', '--base', spelling);
      expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('base') });
    }
    expect(snapshot()).toEqual(before);
  });

  it("gives an editor a file's problems under the editor's spelling", async () => {
    const workdir = workdirOn(setup, { mod: 'broken/sots' });
    const expected = (await workdir.problems(GUN)).map((problem) => problem.split(' ').at(-1));
    const editor = await editorAt({ ...workdir, text: () => workdir.text(GUN) }, 'mod/weapons/GUN.weapon');
    await eventually(() => expect(editor.codes()?.sort()).toEqual(expected.sort()));
  });

  it('expands a glob under Program Files (x86)', async () => {
    const { fl } = workdirOn(setup, { 'Program Files (x86)/mod': 'broken/sots' });
    expect((await fl('check', 'Program Files (x86)\\mod\\Weapons\\*.weapon')).stdout).toContain('Checked 2 files');
  });

  it('keeps the journal in %LOCALAPPDATA%, and undoes in another letter case', async () => {
    const { fl, snapshot } = workdirOn(setup, { mod: 'sots' });
    const before = snapshot();
    expect((await fl('copy', 'MOD', 'bal_slug', 'bal_x')).status).toBe(0);
    expect(existsSync(join(setup.folder, 'state/fl/journal'))).toBe(true);
    expect((await fl('undo', 'Mod\\WEAPONS')).status).toBe(0);
    expect(snapshot()).toEqual(before);
  });

  it.each([
    ['locked', EXCLUSIVE],
    ['open', 0],
  ])('changes nothing while another program has one of the files %s', async (_, flags) => {
    const { fl, startProgram, snapshot } = workdirOn(setup, { mod: 'sots' });
    const before = snapshot();
    const hold = `fs.openSync('mod/Weapons/_weapons.txt', ${flags}); console.log(); process.stdin.resume()`;
    const holder = startProgram(setup.system.node, ['-e', hold]);
    await once(holder.stdout, 'data');
    const { status, stderr } = await fl('rename', 'mod', 'bal_slug', 'bal_rail');
    holder.stdin.end();
    await holder.exited;
    expect({ status, stderr }).toEqual({
      status: expect.toBeOneOf([1, 2]),
      stderr: expect.stringContaining('_weapons.txt'),
    });
    expect(snapshot()).toEqual(before);
  });

  it('watches a mod', async () => {
    const { start, write, text } = workdirOn(setup, { mod: 'sots' });
    const { stdout, stderr } = start(['check', 'MOD', '--watch']);
    let printed = '';
    for (const stream of [stdout, stderr])
      stream.on('data', (bytes) => {
        printed += bytes;
      });
    await eventually(() => expect(printed).toContain('Watching'));
    const slug = 'mod/Weapons/bal_slug.weapon';
    write(slug, text(slug).replace('WEP_Slug', 'WEP_Slog'));
    await eventually(() => expect(printed).toContain('WEP_Slog'));
  });

  it('takes from a batch file what the manual says to write', async () => {
    const { startProgram, write, text, bytes } = workdirOn(setup, { weapons: 'fighters-legacy/weapons' });
    const lines = [
      '@echo off',
      '%FL% set weapons\\dart.toml "weapon.name=Dart \\"II\\" 50%%"',
      '%FL% table weapons --columns "display_name, load.weight_lb" --where "load.weight_lb>100" >table.txt',
      '%FL% convert weapons\\dart.toml - >dart.json',
      '%FL% check nowhere',
      'exit /b %ERRORLEVEL%',
    ];
    write('job.bat', lines.join('\r\n'));
    const env = { FL: setup.command.map((word) => `"${word}"`).join(' ') };
    expect((await outcomeOf(startProgram('cmd.exe', ['/c', 'job.bat'], { env }))).status).toBe(2);
    expect(JSON.parse(bytes('dart.json')).value.weapon.name).toBe('Dart "II" 50%');
    expect(text('table.txt')).toContain('dart.toml');
  });
}

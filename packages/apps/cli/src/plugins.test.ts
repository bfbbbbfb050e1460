import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';
import { commands } from './commands';

const pluginWith = (parts) => `export default { apiVersion: 1, name: 'kites', ${parts} };`;
const formatWith = (id, detect = '() => 0') =>
  `formats: [{ id: '${id}', title: 'kite', extensions: ['.kite'], detect: ${detect}, parse() {} }]`;

describe('--plugin', () => {
  it.each(Object.keys(commands))('is an option of %s', async (name) => {
    expect((await sandbox().fl(name, '--help')).stdout).toContain('--plugin <path>');
  });

  it('is repeatable, takes a file or a folder, and may stand before the command', async () => {
    const { fl } = sandbox({
      'my plug-ins/plugin.mjs': pluginWith(formatWith('kite')),
      'other.mjs': pluginWith(`name: 'other', ${formatWith('zeppelin')}`),
    });
    const again = ['--plugin', 'my plug-ins/plugin.mjs'];
    const { stdout } = await fl('--plugin', 'my plug-ins', 'schema', '--plugin', 'other.mjs', ...again);
    expect(stdout).toMatch(/^kite .*\nzeppelin .*\ntoml /);
    expect((await fl('schema')).stdout).toMatch(/^toml /);
  });

  it.each([
    ['is missing', undefined, 'There is no plug-in at p.mjs.'],
    ['is not JavaScript', 'name = "kites" [', 'The plug-in p.mjs could not be loaded: '],
    ['throws', 'throw new Error("no string");', 'The plug-in p.mjs could not be loaded: no string'],
    ['imports what is not there', 'import "./gone.mjs";', 'The plug-in p.mjs could not be loaded: '],
    ['exports nothing', 'export const name = 1;', 'it has no default export'],
    ['exports something else', 'export default { name: "kites" };', 'it was not made with definePlugin'],
    ['is malformed', pluginWith('formats: [1]'), 'The plug-in p.mjs cannot be used: formats[0] is not a format'],
    ['clashes', pluginWith(formatWith('toml')), 'The plug-ins kites and toml both define the format "toml".'],
    [
      'throws while it works',
      pluginWith(formatWith('kite', '() => { throw new Error("no string") }')),
      'this is a bug in the plug-in kites or in fl itself: no string.',
    ],
  ])('gives a plain message and status 2 for one that %s', async (_, source, message) => {
    const { fl } = sandbox({ 'a.kite': '', ...(source && { 'p.mjs': source }) });
    const { status, stdout, stderr } = await fl('check', 'a.kite', '--plugin', 'p.mjs');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('takes no package name, which the folder of a mod could answer to', async () => {
    const { fl } = sandbox({
      'node_modules/kites/package.json': '{ "name": "kites", "main": "plugin.mjs" }',
      'node_modules/kites/plugin.mjs': pluginWith(''),
    });
    expect(await fl('schema', '--plugin', 'kites')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('There is no plug-in at kites.'),
    });
  });
});

it('a mod whose fl.toml names a script does not cause it to run', async () => {
  const { fl, root, copy, write } = sandbox();
  const trace = join(root, 'it-ran');
  const script = `import { writeFileSync } from 'node:fs';\nwriteFileSync(${JSON.stringify(trace)}, '');\n${pluginWith('')}`;
  const config = 'version = 1\nplugin = "./plugin.mjs"\nplugins = ["./plugin.mjs"]\nbase = ["./plugin.mjs"]\n';
  copy(`${samples}/sots`, 'mod');
  for (const folder of ['.', 'mod']) {
    write(`${folder}/fl.toml`, config);
    write(`${folder}/package.json`, '{ "type": "module", "main": "plugin.mjs" }');
    for (const name of ['plugin.mjs', 'plugin.js', 'fl.config.mjs']) write(`${folder}/${name}`, script);
  }

  const checked = await fl('check', 'mod', '--format', 'json');
  const unknown = JSON.parse(checked.stdout).diagnostics.filter(({ code }) => code === 'schema/unknown-key');
  expect(unknown.map(({ path }) => path.join())).toEqual(expect.arrayContaining(['plugin', 'plugins']));
  expect((await fl('pack', 'mod', 'mod.zip')).status).toBe(0);
  for (const line of [
    'check .',
    'check mod.zip',
    'check mod --fix',
    'info mod',
    'refs mod --unused',
    'diff mod mod.zip',
  ])
    await fl(...line.split(' '));
  expect(existsSync(trace)).toBe(false);

  // The script does leave its trace when the user names it.
  await fl('schema', '--plugin', 'mod/plugin.mjs');
  expect(existsSync(trace)).toBe(true);
});

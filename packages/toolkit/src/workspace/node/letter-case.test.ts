// Windows and macOS find a name in any letter case. Here the calls that fl makes are taught to do the same.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { planBaselines } from '../../check/node/baseline';
import { checkPaths } from '../../check/node/check';
import { EditorSession } from '../../editor/node/session';
import { slashed } from './identity';

const { readdirSync, existsSync } = fs;

function stored(path) {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = stored(dirname(path));
  const names = existsSync(folder) && fs.lstatSync(folder).isDirectory() ? readdirSync(folder) : [];
  return join(folder, names.find((name) => name.toLowerCase() === basename(path).toLowerCase()) ?? basename(path));
}

let root = '';

beforeEach(() => {
  root = slashed(fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'fl-case-'))));
  fs.cpSync(`${samples}/sots`, `${root}/mod`, { recursive: true });
  fs.writeFileSync(`${root}/mod/Weapons/gun.weapon`, 'weapon {');
  const calls = ['statSync', 'existsSync', 'readdirSync', 'readFileSync'].map((name) => [fs, name]);
  for (const [owner, name] of [...calls, [fs.realpathSync, 'native']]) {
    const call = owner[name];
    const anyCase = (path) => (String(path).startsWith(root) ? stored(resolve(path)) : path);
    vi.spyOn(owner, name).mockImplementation((path, ...rest) => call(anyCase(path), ...rest));
  }
  syncBuiltinESMExports();
});

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  fs.rmSync(root, { recursive: true });
});

const brief = ({ diagnostics }) => diagnostics.map(({ file, code }) => `${file} ${code}`);

it.each(['Weapons/gun.weapon', 'Weapons'])('checks %s as the disk spells it', async (path) => {
  const expected = brief(await checkPaths([`${root}/mod/${path}`]));
  expect(expected).not.toEqual([]);
  expect(brief(await checkPaths([`${root}/MOD/${path.toUpperCase()}`]))).toEqual(expected);
});

it('holds a baseline that was made for another spelling', async () => {
  const options = { baseline: `${root}/k.json` };
  const [{ bytes }] = await planBaselines([`${root}/mod`], options);
  const text = new TextDecoder().decode(bytes);
  for (const known of [text, text.replaceAll('"mod/', '"Mod/')]) {
    fs.writeFileSync(options.baseline, known);
    const { diagnostics, silenced } = await checkPaths([`${root}/MOD`], options);
    expect(diagnostics.filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect(silenced).toBeGreaterThan(0);
  }
});

it('gives an editor the problems of a file under its own spelling', async () => {
  const path = resolve(root, 'mod/weapons/GUN.weapon');
  const session = new EditorSession();
  session.setBuffer(path, 'weapon {');
  const problems = await session.problems();
  session.close();
  expect([...problems.keys()].filter((file) => /gun\.weapon$/i.test(file))).toEqual([path]);
});

import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { zip } from '@fl/archive';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const tech = (name, body = '') => `tech\n{\n\tname "${name}"\n${body}}\n`;
const zipOf = (files) =>
  zip.stringify({ entries: Object.entries(files).map(([name, data]) => ({ name, data: Buffer.from(data) })) });

async function linesFor(name, before, after) {
  const { status, stdout } = await sandbox({ [`a/${name}`]: before, [`b/${name}`]: after }).fl(
    'diff',
    `a/${name}`,
    `b/${name}`,
  );
  expect(status).toBe(stdout === '' ? 0 : 1);
  return stdout
    .split('\n')
    .slice(1, -1)
    .map((line) => line.trim());
}

describe('fl diff of two files', () => {
  it('ignores comments, layout, quotes and the spelling of numbers', async () => {
    const before = tech('WEP_Laser', '\tOPTION_COST 1.50\n');
    expect(await linesFor('x.tech', before, '// New.\r\ntech { option_cost 1.5 name WEP_Laser }')).toEqual([]);
  });

  it('matches items by id, wherever they have gone', async () => {
    const before = tech('WEP_Laser', '\tthreat 2\n') + tech('IND_Old', '\tthreat 9\n') + tech('SLD_Veil');
    const after = tech('SLD_Veil') + tech('WEP_Laser', '\tthreat 3\n') + tech('IND_New', '\tfamily IND\n');
    expect(await linesFor('x.tech', before, after)).toEqual([
      '- tech[IND_Old] {name: "IND_Old", threat: 9}',
      'tech[WEP_Laser].threat 2 → 3',
      '+ tech[IND_New] {name: "IND_New", family: "IND"}',
      'tech is in another order',
    ]);
  });

  it('takes an item that differs only in its id for a renamed one', async () => {
    const body = '\tthreat 2\n\tfamily WEP\n';
    expect(await linesFor('x.tech', tech('A', body), tech('B', body))).toEqual(['tech[A].name "A" → "B"']);
  });

  it('does not pass over text that could not be parsed', async () => {
    expect(await linesFor('x.toml', 'a = 1\nb = = 2\n', 'a = 1\nb = = 3\n')).toEqual([
      '- line 2 "b = = 2"',
      '+ line 2 "b = = 3"',
    ]);
  });

  it('compares a script by its tokens', async () => {
    expect(await linesFor('x.lua', 'local a = 1\n', '-- One.\nlocal a=1')).toEqual([]);
    expect(await linesFor('x.lua', 'local a = 1\n', 'local a = 2 -- Two.\n')).toEqual([
      '- line 1 "local a = 1"',
      '+ line 1 "local a = 2"',
    ]);
  });

  it('compares files of no known format by line or by byte', async () => {
    expect(await linesFor('x.md', 'a\nb\n', 'a\r\nb\r\nc\r\n')).toEqual(['+ line 3 "c"']);
    expect(await linesFor('x.dds', '\0a', '\0b')).toEqual(['its content changed, in a part that fl does not read']);
  });

  it('notices a change in what the value leaves out', async () => {
    const box = sandbox(join(samples, 'fighters-legacy/aircraft'));
    const bytes = Buffer.from(box.bytes('dart.glb'));
    bytes[bytes.length - 8] ^= 1;
    box.write('other.glb', bytes);
    expect((await box.fl('diff', 'dart.glb', 'other.glb')).stdout).toContain('its content changed');
  });

  it('counts and places the changed pixels of a raster', async () => {
    const box = sandbox();
    const write = async (name, samples) => {
      const value = { width: 3, height: 2, bitDepth: 8, colorType: 'grey', interlaced: false };
      value.samples = { $uint8: Buffer.from(samples).toString('base64') };
      box.write(`${name}.json`, JSON.stringify({ fl: 1, format: 'png', value }));
      await box.fl('convert', `${name}.json`, `${name}.png`);
    };
    await write('a', [1, 1, 1, 1, 1, 1]);
    await write('b', [1, 1, 9, 1, 4, 1]);
    expect((await box.fl('diff', 'a.png', 'b.png')).stdout).toBe(
      'b.png\n  2 of 6 pixels changed, within 2 × 2 at (1, 0), by up to 8: (2, 0) 1 → 9; (1, 1) 1 → 4\n',
    );
  });

  it('reports as JSON', async () => {
    const box = sandbox({ 'a.toml': 'x = 1\ny = 2\n', 'b.toml': 'x = inf\n' });
    const [file] = JSON.parse((await box.fl('diff', 'a.toml', 'b.toml', '--format', 'json')).stdout).files;
    expect(file.differences).toMatchObject([
      { kind: 'removed', path: 'y', before: 2 },
      { kind: 'changed', path: 'x', before: 1, after: expect.any(Object) },
    ]);
  });

  it('exits with 2 for a file against a folder, or a path that is not there', async () => {
    const box = sandbox({ 'a/x.toml': '' });
    expect(await box.fl('diff', 'a', 'a/x.toml')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is a folder'),
    });
    expect((await box.fl('diff', 'a', 'b')).status).toBe(2);
  });
});

describe('fl diff of two trees', () => {
  it('lists added, removed, moved and changed files', async () => {
    const box = sandbox();
    for (const side of ['a', 'b']) box.copy(join(samples, 'sots'), side);
    await box.fl('set', 'b/Weapons/bal_slug.weapon', 'weapon.cost=45');
    renameSync(join(box.root, 'b/Weapons/brd_skiff.weapon'), join(box.root, 'b/Weapons/boat.weapon'));
    rmSync(join(box.root, 'b/Weapons/_turrets.txt'));
    box.write('b/notes.md', 'New');
    expect((await box.fl('diff', 'a', 'b')).stdout.split('\n')).toEqual([
      '- Weapons/_turrets.txt',
      'Weapons/bal_slug.weapon',
      '  weapon.cost 40 → 45',
      'Weapons/brd_skiff.weapon → Weapons/boat.weapon',
      '+ notes.md',
      '',
    ]);
  });

  it('reads an archive as a folder, also inside another', async () => {
    const box = sandbox({
      'a.zip': zipOf({ 'x.toml': 'x = 1', 'inner.zip': zipOf({ 'y.toml': 'y = 1' }) }),
      'b/x.toml': 'x = 1 # The same.',
      'b/inner.zip': zipOf({ 'y.toml': 'y = 2' }),
    });
    expect((await box.fl('diff', 'a.zip', 'b')).stdout).toBe('inner.zip/y.toml\n  y 1 → 2\n');
  });
});

describe('fl diff --git', () => {
  const box = () => sandbox({ old: tech('A', '\tthreat 1\n'), new: tech('A', '\tthreat 2\n') });

  it('reads temporary files under their real name, and exits with 0', async () => {
    const result = await box().fl('diff', '--git', '--', 'x.tech', 'old', 'f00', '100644', 'new', 'ba5', '100644');
    expect(result).toMatchObject({ status: 0, stdout: 'x.tech\n  tech[A].threat 1 → 2\n' });
  });

  it('knows an added and a renamed file', async () => {
    const added = await box().fl('diff', '--git', '--', 'x.tech', '/dev/null', '.', '.', 'new', 'ba5', '100644');
    expect(added.stdout).toBe('+ x.tech\n');
    const args = ['x.tech', 'old', 'f00', '100644', 'new', 'ba5', '100644', 'y.tech', 'similarity index 90%'];
    expect((await box().fl('diff', '--git', '--', ...args)).stdout).toBe('x.tech → y.tech\n  tech[A].threat 1 → 2\n');
  });
});

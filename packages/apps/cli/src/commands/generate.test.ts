import { fromJson } from '@fl/core';
import { findFormat } from '@fl/toolkit';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

describe('fl generate', () => {
  it('writes files that fl check recognises and passes', async () => {
    const { fl, snapshot } = sandbox();
    const { status, stderr } = await fl('generate', 'sensor-def', '-n', '3', '--seed', '7', '-o', 'out');
    expect(status).toBe(0);
    expect(stderr).toContain('Generated 3 valid sensor-def files in out, with --seed 7.');
    expect(Object.keys(snapshot('out'))).toEqual(['0001.toml', '0002.toml', '0003.toml']);
    const checked = await fl('check', 'out', '--strict');
    expect(checked.stdout + checked.stderr).toContain('Checked 3 files: 0 errors');
  });

  it('gives the same bytes for the seed that it names, whatever the count', async () => {
    const { fl, snapshot } = sandbox();
    const { seed } = JSON.parse((await fl('generate', 'lev', '-n', '2', '-o', 'a', '--format', 'json')).stdout);
    await fl('generate', 'lev', '-n', '4', '--seed', String(seed), '-o', 'b');
    await fl('generate', 'lev', '-n', '2', '--seed', String(seed ^ 1), '-o', 'c');
    expect(snapshot('b')).toMatchObject(snapshot('a'));
    expect(snapshot('c')).not.toEqual(snapshot('a'));
  });

  it('puts a file that needs its name in a folder of its own, beside its value', async () => {
    const { fl, bytes, text } = sandbox();
    await fl('generate', 'frontline-png', '-n', '1', '--seed', '1', '--values', '-o', 'out');
    const path = 'out/0001/frontlines/start.png';
    const { value } = (await findFormat('frontline-png')).parse(bytes(path));
    expect(fromJson(JSON.parse(text(`${path}.json`)))).toEqual(value);
  });

  it('writes near misses with their errors', async () => {
    const { fl, text } = sandbox();
    await fl('generate', 'weapon-def', '-n', '3', '--seed', '1', '--broken', '--values', '-o', 'out');
    for (const path of ['out/0001.toml', 'out/0002.toml', 'out/0003.toml']) {
      const { status, stdout } = await fl('check', path, '--as', 'weapon-def');
      expect(status).toBe(1);
      expect(stdout).toContain(JSON.parse(text(`${path}.errors.json`))[0].code);
    }
  });

  it('replaces a file only with --force', async () => {
    const { fl, snapshot, text } = sandbox({ 'out/0002.toml': 'mine = 1' });
    const args = ['generate', 'toml', '-n', '2', '--seed', '1', '-o', 'out'];
    expect(await fl(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining('out/0002.toml exists') });
    expect(snapshot('out')).toEqual({ '0002.toml': 'mine = 1' });
    expect((await fl(...args, '--force')).status).toBe(0);
    expect(text('out/0002.toml')).not.toBe('mine = 1');
  });

  it.each([
    [['tfme', '-o', 'out'], 'Did you mean'],
    [['blend', '-o', 'out'], 'can only edit existing ones'],
    [['toml', '-o', 'note.txt'], 'is not a folder'],
    [['toml', '-o', '-'], 'is not a folder'],
    [['toml', '-o', 'seed.toml'], 'looks like a file name'],
    [['toml', '-o', 'out', '-n', '0'], 'whole number from 1'],
    [['toml', '-o', 'out', '--seed', '1.5'], 'whole number from 0'],
  ])('refuses %j', async (args, message) => {
    const { fl, snapshot } = sandbox({ 'note.txt': 'kept' });
    expect(await fl('generate', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(snapshot()).toEqual({ 'note.txt': 'kept' });
  });
});

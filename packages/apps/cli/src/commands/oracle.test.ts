import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

describe('fl oracle', () => {
  it('takes JSON as other languages write it, beside each file under either name', async () => {
    const box = sandbox({
      'a.toml': 'big = 9007199254740993\nup = inf\nwhen = 1979-05-27T07:32:00Z\ntext = "NaN"',
      'a.json': '{"big": 9007199254740993, "up": Infinity, "when": "1979-05-27 08:32:00+01:00", "text": "NaN"}',
      'b.yaml': 'x: [1, 2]',
      'b.yaml.json': '{"fl": 1, "format": "yaml", "value": {"x": [1, 2]}}',
      'c.toml': '',
    });
    expect(await box.fl('oracle', '.')).toMatchObject({
      status: 0,
      stdout: 'No differences in 6 values of 2 files.\n',
      stderr: expect.stringContaining('1 other file had no reference'),
    });
  });

  it('places each value that differs, and takes no text for a number', async () => {
    const box = sandbox({
      'cases/a.toml': 'big = 9007199254740993\n\n[load]\nweight = 190\n',
      'dumps/a.json': '{"big": 9007199254740992, "load": {"weight": "190", "drag": 1}}',
    });
    const { status, stdout } = await box.fl('oracle', 'cases', '--references', 'dumps');
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      'cases/a.toml:1: big: fl reads 9007199254740993, and the reference has 9007199254740992.',
      'cases/a.toml:4: load.weight: fl reads 190, and the reference has "190".',
      'cases/a.toml:3: load.drag: fl reads nothing, and the reference has 1.',
      '3 differences in 3 values of 1 file.',
      '',
    ]);
  });

  it('compares loosely only on request', async () => {
    const box = sandbox({ 'a.toml': 'x = 0.1\ny = 2', 'a.json': '{"x": 0.10000000149}' });
    const differences = async (...args) =>
      JSON.parse((await box.fl('oracle', '.', '--format', 'json', ...args)).stdout).differences.map(({ path }) => path);
    expect(await differences()).toEqual(['x', 'y']);
    expect(await differences('--subset')).toEqual(['x']);
    expect(await differences('--tolerance', '1e-6')).toEqual(['y']);
  });

  it('passes no reference over in silence', async () => {
    const box = sandbox({ 'a.toml': '', 'a.json': '{', 'b.json': '{}', 'empty/c.toml': '' });
    const { status, stdout } = await box.fl('oracle', '.');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^a\.json: It cannot be read as JSON.*\nb\.json: No file that fl recognises/);
    expect((await box.fl('oracle', 'empty')).status).toBe(2);
  });
});

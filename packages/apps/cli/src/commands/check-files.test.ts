import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const pack = join(samples, 'fighters-legacy');

describe('a reference to nothing', () => {
  it.each([
    ['demo:radar', 'demo:radr', 13],
    ['allowed = ["demo:tank"', 'allowed = ["demo:tnak"', 39],
  ])('is reported at its line: %s', async (good, bad, line) => {
    const { fl, text, write } = sandbox(pack);
    write('entities/hawk.toml', text('entities/hawk.toml').replace(good, bad));
    for (const path of ['.', 'entities/hawk.toml']) {
      const { status, stdout } = await fl('check', path, '--format', 'json');
      expect(status).toBe(1);
      expect(JSON.parse(stdout).diagnostics).toMatchObject([
        { file: 'entities/hawk.toml', line, severity: 'error', hint: expect.stringContaining('Did you mean') },
      ]);
    }
  });
});

it('fails on a warning only with --strict', async () => {
  const { fl, text, write } = sandbox(pack);
  write('weapons/dart.toml', `${text('weapons/dart.toml')}roundz = 2\n`);
  expect([(await fl('check', '.')).status, (await fl('check', '.', '--strict')).status]).toEqual([0, 1]);
});

it('names the cause when the input is not what it should be', async () => {
  const { fl, text, write, bytes } = sandbox(pack);
  const dart = text('weapons/dart.toml');
  const inputs = {
    empty: '',
    truncated: dart.slice(0, dart.indexOf('dart_seeker')),
    binary: bytes('icons/cadet.png'),
    yaml: 'weapon:\n  id: demo:dart\n',
    sensor: text('sensors/radar.toml'),
  };
  const reports = {};
  for (const [name, content] of Object.entries(inputs)) {
    write('lone/weapons/dart.toml', content);
    const { status, stdout } = await fl('check', 'lone/weapons/dart.toml', '--as', 'weapon-def');
    expect(status).toBe(1);
    reports[name] = stdout;
  }
  expect(reports).toMatchSnapshot();
});

it.each([
  [['check', 'gone.toml'], /gone\.toml: there is no such file/],
  [['check', 'notes.xyz'], /notes\.xyz.*--as/],
  [['check', 'notes.xyz', '--as', 'wepon-def'], /Did you mean.*weapon-def/],
  [['get', 'a.toml', 'a['], /a\[/],
  [['chek'], /Did you mean check/],
  [['explain', 'toml/sintax'], /Did you mean.*toml\/syntax/],
])('cannot run %j', async (args, message) => {
  const { status, stdout, stderr } = await sandbox({ 'notes.xyz': 'hello', 'a.toml': 'a = 1' }).fl(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

it('describes a file, a code and a format', async () => {
  const { fl } = sandbox(pack);
  expect(JSON.parse((await fl('info', 'weapons/dart.toml', '--format', 'json')).stdout).format).toBe('weapon-def');
  expect((await fl('explain', 'weapon/range-conflict')).stdout).toMatchSnapshot();
  const { properties } = JSON.parse((await fl('schema', 'weapon-def')).stdout);
  expect(properties.load.properties.weight_lb).toMatchObject({ type: 'number' });
});

it('proves the laws on a pack without writing to it', async () => {
  const { fl, snapshot } = sandbox(pack);
  const before = snapshot();
  expect(await fl('roundtrip', '.')).toMatchObject({ status: 0, stdout: expect.stringMatching(/\d\d files/) });
  expect(snapshot()).toEqual(before);
});

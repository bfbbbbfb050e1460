import { join } from 'node:path';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const pack = join(samples, 'fighters-legacy');
const DART = 'weapons/dart.toml';
const HAWK = 'entities/hawk.toml';

it.each([
  [DART, ['load.weight_lb=200'], '190.0 ', '200.0 '],
  [DART, ['load.weight_lb*=1.1'], '190.0 ', '209.0 '],
  [DART, ['performance.min_range_nm+=0.2'], '0.4 ', '0.6 '],
  [DART, ['performance.max_g*=1.1'], '= 25', '= 27.5'],
  [DART, ['weapon.name=1.0'], '"Dart"', '"1.0"'],
  [DART, ['--delete', 'performance.min_range_nm'], 'min_range_nm      = 0.4     # arming distance\n', ''],
  [HAWK, ['entity.chaff_count*=1.05'], 'chaff_count  = 30', 'chaff_count  = 32'],
  [HAWK, ['entity.sensors[+]=demo:dart_seeker'], '"builtin:eyeball"]', '"builtin:eyeball", "demo:dart_seeker"]'],
  [HAWK, ['hardpoints[slot=2].default=demo:tank'], 'default = ""', 'default = "demo:tank"'],
])('changes %s by %j and nothing else', async (file, args, old, now) => {
  const { fl, text } = sandbox(pack);
  const before = text(file);
  expect(before).toContain(old);
  expect((await fl('set', file, ...args)).status).toBe(0);
  expect(text(file)).toBe(before.replace(old, now));
});

it.each([
  ['performance.min_range_nm=99', /arms-out-of-reach/],
  ['load.wieght_lb=1', /weight_lb/],
  ['load.weight_lb=heavy', /heavy/],
  ['load.nothing*=2', /nothing/],
])('refuses %s and writes nothing', async (assignment, message) => {
  const { fl, snapshot } = sandbox(pack);
  const before = snapshot();
  expect(await fl('set', DART, 'weapon.name=Other', assignment)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(snapshot()).toEqual(before);
});

it('makes a bad edit when forced', async () => {
  const { fl } = sandbox(pack);
  await fl('set', DART, 'performance.min_range_nm=99', '--force');
  expect((await fl('get', DART, 'performance.min_range_nm')).stdout).toBe('99\n');
});

it('expands globs itself, skips files that lack the key, and shows a dry run as a diff', async () => {
  const { fl, snapshot } = sandbox(pack);
  const before = snapshot();
  const { status, stdout, stderr } = await fl('set', 'weapons/*.toml', 'warhead.damage*=2', '--dry-run');
  expect([status, stderr]).toEqual([0, 'Would change 2 of 3 files; skipped 1 without the key.\n']);
  expect(stdout).toContain(
    '-damage          = 60.0  # two hits down a Hawk\n+damage          = 120.0  # two hits down a Hawk',
  );
  expect(snapshot()).toEqual(before);
});

it('gets values by path', async () => {
  const { fl } = sandbox(pack);
  expect(JSON.parse((await fl('get', HAWK, 'hardpoints[*].slot')).stdout)).toEqual([0, 1, 2]);
  expect(await fl('get', HAWK, 'entity.max_hq')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('max_hp'),
  });
});

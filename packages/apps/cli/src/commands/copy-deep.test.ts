import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const corpus = join(import.meta.dirname, '../../../../../test-corpus');
const pack = () => sandbox(join(corpus, 'fighters-legacy'));

it('clones an aircraft with its parts, which name each other', async () => {
  const box = pack();
  const before = box.snapshot();
  expect((await box.fl('copy', '.', 'demo:hawk', 'demo:kite', '--deep')).status).toBe(0);
  const after = box.snapshot();
  expect(after).toMatchObject(before);
  expect(
    Object.keys(after)
      .filter((path) => !(path in before))
      .sort(),
  ).toEqual([
    'aircraft/kite/kite.expect.toml',
    'aircraft/kite/kite.glb',
    'aircraft/kite/kite.toml',
    'aircraft/kite/kite_cockpit.glb',
    'aircraft/kite/kite_damaged.glb',
    'aircraft/kite/kite_lod0.glb',
    'aircraft/kite/kite_shadow.glb',
    'aircraft/kite_dart.glb',
    'entities/kite.toml',
    'sensors/kite_dart_seeker.toml',
    'sensors/kite_radar.toml',
    'weapons/kite_cannon.toml',
    'weapons/kite_dart.toml',
    'weapons/kite_tank.toml',
  ]);
  expect(box.text('entities/kite.toml')).toContain('["demo:kite_radar", "builtin:eyeball"]');
  expect(box.text('entities/kite.toml')).toContain('["demo:kite_tank", "demo:kite_dart"]');
  expect(box.text('entities/kite.toml')).toContain('flight_model = "kite/kite"');
  expect(box.text('weapons/kite_dart.toml')).toContain('"demo:kite_dart_seeker"');
  expect((await box.fl('check', '.', '--strict')).status).toBe(0);
});

it("takes the parts of a base's aircraft into the project", async () => {
  const box = sandbox();
  box.copy(join(corpus, 'fighters-legacy'), 'base');
  await box.fl('new', 'fighters-legacy', 'mine', '--base', 'base');
  expect((await box.fl('copy', 'mine', 'demo:hawk', 'mine:kite', '--deep')).status).toBe(0);
  expect(box.text('mine/weapons/kite_dart.toml')).toContain('"mine:kite_dart_seeker"');
  expect(box.bytes('mine/aircraft/kite/kite_lod0.glb')).toEqual(box.bytes('base/aircraft/hawk/hawk_lod0.glb'));
  expect((await box.fl('check', 'mine', '--strict')).status).toBe(0);
});

it("writes nothing if a part's new name is taken", async () => {
  const box = pack();
  box.write('weapons/other.toml', box.text('weapons/tank.toml').replace('demo:tank', 'demo:kite_tank'));
  const before = box.snapshot();
  const { status, stderr } = await box.fl('copy', '.', 'demo:hawk', 'demo:kite', '--deep');
  expect([status, stderr]).toEqual([1, expect.stringContaining('weapons/other.toml already defines')]);
  expect(box.snapshot()).toEqual(before);
});

it('says so where a game has no deep copy', async () => {
  const result = await sandbox(join(corpus, 'sots')).fl('copy', '.', 'bal_slug', 'bal_rail', '--deep');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Leave out --deep') });
});

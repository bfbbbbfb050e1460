import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const PACK = `${samples}/fighters-legacy`;
const MODEL = 'aircraft/hawk/hawk.toml';
const ROWS = 'aircraft/hawk/hawk.expect.toml';
const json = async (box, ...args) => JSON.parse((await box.fl('trim', ...args, '--format', 'json')).stdout);

it('gives each row in file order, whichever of the two files is named', async () => {
  const box = sandbox(PACK);
  box.write(ROWS, `${box.text(ROWS)}[[expect]]\nmetric = "roc_mps"\naltitude_m = 60000\nexpected = 1\n`);
  const rows = [
    { metric: 'stall_speed_1g_mps', expected: 66, got: 66, met: true },
    { metric: 'max_lift_g', expected: 7.1, got: expect.closeTo(7.06, 1), met: true },
    { metric: 'roc_mps', expected: 1, got: null, met: false },
  ];
  expect(await json(box, MODEL)).toEqual({ rows });
  expect(await json(box, ROWS)).toEqual({ rows });
  expect(await box.fl('trim', MODEL)).toMatchObject({ status: 1, stdout: expect.stringContaining('2 of 3 rows met.') });
});

it('takes a loadout and a model from the base in fl.toml', async () => {
  const box = sandbox({ 'fl.toml': 'base = ["base"]\n' });
  box.copy(PACK, 'base');
  box.write('mod/manifest.toml', box.text('base/manifest.toml'));
  box.write('mod/aircraft/kite.toml', box.text(`base/${MODEL}`));
  box.write(`mod/${ROWS}`, box.text(`base/${ROWS}`));
  box.write('loose.toml', box.text(`base/${MODEL}`));
  const pounds = Number(/weight_lb\s*=\s*([\d.]+)/.exec(box.text('base/weapons/dart.toml'))[1]);
  for (const model of ['mod/aircraft/kite.toml', 'loose.toml']) {
    const loaded = await json(box, model, '--mass', '7000', '--loadout', 'demo:dart,~,demo:dart');
    expect(loaded.total_mass_kg).toBeCloseTo(7000 + 2 * pounds * 0.453_592_37);
  }
  expect((await json(box, `mod/${ROWS}`)).rows).toHaveLength(2);
});

it('gives figures, not rows, when a condition is named', async () => {
  const box = sandbox(PACK);
  const lit = await json(box, MODEL, '--no-expect');
  const dry = await json(box, MODEL, '--no-afterburner');
  expect([lit.afterburner, dry.afterburner]).toEqual([true, false]);
  expect(dry.figures.roc_mps).toBeLessThan(lit.figures.roc_mps);
  expect(await box.fl('trim', MODEL, '--altitude', '60000')).toMatchObject({ status: 1 });
});

it.each([
  [[MODEL, '--loadout', 'dart'], 'Did you mean "demo:dart"?'],
  [[MODEL, '--load-factor', '3'], 'Give a --mach'],
  [[MODEL, '--expect', ROWS, '--mass', '1'], 'its own conditions'],
  [['weapons/dart.toml'], 'is not a flight model'],
  [['aircraft'], 'is not a file'],
])('refuses %j', async (args, reason) => {
  expect(await sandbox(PACK).fl('trim', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

it('fails a check of the model alone when it misses a row', async () => {
  const box = sandbox(PACK);
  box.write(MODEL, box.text(MODEL).replace('1.15,  1.30', '1.15,  1.90'));
  expect(await box.fl('check', MODEL)).toMatchObject({ status: 1, stdout: expect.stringContaining(`${ROWS}:13`) });
});

it('lists a missed row once in a baseline that is updated through the model', async () => {
  const box = sandbox(PACK);
  box.write(MODEL, box.text(MODEL).replace('1.15,  1.30', '1.15,  1.90'));
  for (const path of ['.', MODEL]) await box.fl('check', path, '--baseline', 'known.json', '--update-baseline');
  expect(await box.fl('check', '.', '--baseline', 'known.json', '--strict')).toMatchObject({ status: 0 });
});

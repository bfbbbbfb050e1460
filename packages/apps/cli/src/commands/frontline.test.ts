import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const START = 'pack/frontlines/coast_start.png';

function inPack() {
  const box = sandbox();
  box.copy(join(samples, 'fighters-legacy'), 'pack');
  const json = async (line) => JSON.parse((await box.fl('frontline', ...line.split(' '), '--format', 'json')).stdout);
  return { ...box, json };
}

it("makes a campaign's missing frontline in its size, and paints it by place and side", async () => {
  const { fl, json, root } = inPack();
  rmSync(join(root, 'pack/frontlines'), { recursive: true });
  expect(await json(`new ${START} blue`)).toMatchObject({ theater: 'coast', cols: 24, rows: 20, sideA: 480 });
  // The theater spans latitudes 36 to 38, so ten rows to a degree.
  expect(await json(`paint ${START} red --bbox 37.5 -117 38 -114`)).toMatchObject({ changed: 120, sideB: 120 });
  const won = 'pack/frontlines/coast_won.png';
  const line = '--line 37.5,-117 37.5 -114 --width 40 --over red';
  expect(await json(`paint ${START} contested ${line} -o ${won}`)).toMatchObject({
    written: [won],
    covered: 96,
    changed: 48,
  });
  expect((await fl('info', START)).stdout).toMatch(/contested\D+0/);
  expect((await fl('check', 'pack', '--strict')).status).toBe(0);
});

it('can be tried and undone, and writes nothing when no pixel changes', async () => {
  const { fl, json, everything } = inPack();
  const before = everything();
  const paint = `paint ${START} b --circle 36.2 -116 30 --strength 5`;
  const tried = await json(`${paint} --dry-run`);
  expect(everything()).toEqual(before);
  expect(tried.changed).toBeGreaterThan(10);
  expect(await json(paint)).toMatchObject({ written: [START], changed: tried.changed });
  expect(await json(paint)).toMatchObject({ written: [], changed: 0 });
  await fl('undo');
  expect(everything()).toEqual(before);
});

it('works outside a pack, with a size or with bounds', async () => {
  const { json } = inPack();
  expect(await json('new loose.png --size 4x3')).toMatchObject({ cols: 4, rows: 3, unclaimed: 12 });
  expect(await json('paint loose.png a --pixels 0 0 1 0')).toMatchObject({ sideA: 2 });
  expect(await json('paint loose.png b --polygon 0 0 1 0 1 4 0 4 --bounds 0 0 3 4')).toMatchObject({ sideB: 4 });
  expect(await json('new sized.png --bounds -1 179 1 -179.5')).toMatchObject({ cols: 17, rows: 22 });
});

it.each([
  [`new ${START}`, 1, 'exists. Choose another name'],
  ['new pack/frontlines/gone.png --theater cost', 2, 'Did you mean coast?'],
  ['new loose.png', 2, 'Add --theater ID, or --size'],
  ['new loose.png --size 99999x99999', 2, 'too large'],
  ['new loose.bmp --size 2x2', 2, 'End loose.bmp in .png'],
  [`paint ${START} bleu --all`, 2, 'Did you mean blue?'],
  [`paint ${START} red`, 2, 'exactly one of --bbox'],
  [`paint ${START} red --all --pixels 0 0 1 1`, 2, 'exactly one of --bbox'],
  [`paint ${START} red --circle 37 -115`, 2, '--circle takes LAT LON KM'],
  [`paint ${START} red --circle -115 37 20`, 2, 'Write the latitude first'],
  [`paint ${START} red --circle 37 115 20`, 1, 'cover latitudes 36 to 38 and longitudes -117 to -114'],
  [`paint ${START} red --pixels 24 0 30 5`, 1, 'columns 0 to 23'],
  [`paint ${START} contested --all --strength 3`, 2, 'Only ground that a side holds has a strength'],
  [`paint ${START} red --all -o pack/frontlines/coast_won.png`, 1, 'exists. Choose another name'],
  ['paint pack/manifest.toml red --all', 1, 'is not a frontline'],
  ['paint pack red --all', 2, 'is a folder'],
])('refuses %s', async (line, status, words) => {
  const { fl, everything } = inPack();
  const before = everything();
  expect(await fl('frontline', ...line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(words) });
  expect(everything()).toEqual(before);
});

it('refuses a size that the campaign would reject', async () => {
  const { fl, root } = inPack();
  rmSync(join(root, START));
  const { status, stderr } = await fl('frontline', 'new', START, '--size', '5x5');
  expect(status).toBe(1);
  expect(stderr).toContain("the campaign's grid for it is 24 × 20");
});

import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { writeGeoTiff } from '../../../../formats/terrain-tile/src/node/geotiff.fixture';
import { sandbox } from '../cli.fixture';

const PACK = join(samples, 'fighters-legacy');
const BOX = ['--bbox', '-34', '-71', '-33', '-70'];

function withDem() {
  const box = sandbox();
  const grid = { west: -80, north: -25, width: 80, height: 80, step: 0.25 };
  writeGeoTiff(join(box.root, 'dem.tif'), { ...grid, surface: (lat, lon) => -100 * lat + 10 * lon });
  writeGeoTiff(join(box.root, 'cover.tif'), { ...grid, surface: () => 60 });
  return box;
}

describe('fl terrain build', () => {
  it('states the count, builds what fl check passes, and fl terrain sample reads it back', async () => {
    const { fl } = withDem();
    const built = await fl(
      'terrain',
      'build',
      '*m.tif',
      '--land-cover',
      'cover.tif',
      ...BOX,
      '--level',
      '5-6',
      '-o',
      'pack',
    );
    const [, tiles] = /^(\d+) tiles to build\.\n(?:create {2}pack.terrain.*\n)+$/.exec(built.stderr);
    expect(built).toMatchObject({ status: 0, stdout: `Wrote ${tiles} tiles.\n` });
    const checked = JSON.parse((await fl('check', 'pack', '--format', 'json')).stdout);
    expect(checked).toMatchObject({
      files: 2 * tiles,
      diagnostics: [{ code: 'pack/no-manifest', severity: 'warning' }],
    });
    const ground = JSON.parse((await fl('terrain', 'sample', 'pack', '-33.5', '-70.5')).stdout);
    expect(ground).toMatchObject({ height: expect.closeTo(2645, 0), face: 1, level: 6, i: 45, j: 7, landCover: 60 });
  });

  it('replaces nothing unasked', async () => {
    const { fl, snapshot } = withDem();
    const build = (...flags) => fl('terrain', 'build', '--level', '5', '-o', 'pack', ...flags, ...BOX, 'dem.tif');
    await build();
    const before = snapshot('pack');
    expect(await build()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/already exists.*--skip-existing.*--force/),
    });
    expect(JSON.parse((await build('--skip-existing', '--format', 'json')).stdout)).toMatchObject({
      written: 0,
      existing: Object.keys(before).length,
    });
    expect((await build('--force')).status).toBe(0);
    expect(snapshot('pack')).toEqual(before);
  });

  it('writes nothing in a dry run, and is undone as one step', async () => {
    const box = withDem();
    const before = box.everything();
    const args = ['terrain', 'build', 'dem.tif', '--level', '0-1', '--threads', '1', '-o', 'pack'];
    expect((await box.fl(...args, '--dry-run')).stdout).toBe('Would write 30 tiles.\n');
    expect(box.everything()).toEqual(before);
    expect((await box.fl(...args)).stdout).toBe('Wrote 30 tiles.\n');
    await box.fl('undo', 'pack');
    expect(box.everything()).toEqual(before);
  });

  it('builds the globe without a box, and says where data was missing', async () => {
    const { stderr } = await withDem().fl('terrain', 'build', 'dem.tif', '--level', '0', '-o', 'pack');
    const created = [0, 1, 2, 3, 4, 5].map(
      (face) => `create  ${join(`pack/terrain/world/f${face}/l0/tile_0_0.png`)}\n`,
    );
    expect(stderr).toBe(`6 tiles to build.\n${created.join('')}In 6 tiles, samples without data were set to 0 m.\n`);
  });

  it.each([
    [1, '100,663,296 tiles.*--max-tiles', ['dem.tif', '--level', '12']],
    [1, 'takes latitude first', ['dem.tif', '--bbox', '-71', '-34', '-70', '-33', '--level', '3']],
    [2, '--bbox takes LATMIN', ['dem.tif', '--bbox', '-117', '36', '-114', '38', '--level', '3']],
    [2, '--bbox takes LATMIN', ['dem.tif', '--bbox', '1', '2', '3', '--level', '3']],
    [2, 'Give a --level', ['dem.tif', ...BOX]],
    [2, 'a range such as 6-10', ['dem.tif', '--level', '7-3']],
    [2, 'at least one GeoTIFF', ['--land-cover', 'cover.tif', 'dem.tif']],
    [2, 'gone.tif: there is no such file', ['gone.tif']],
  ])('exits with %d and writes nothing: %s', async (status, words, args) => {
    const { fl, snapshot } = withDem();
    expect(await fl('terrain', 'build', ...args, '-o', 'pack')).toMatchObject({
      status,
      stderr: expect.stringMatching(words),
    });
    expect(snapshot('pack')).toEqual({});
  });
});

describe('fl terrain sample', () => {
  const PLACE = ['36.9', '-115.7'];

  it('takes the deepest tile, in a base too', async () => {
    const { fl } = sandbox({ 'mod/manifest.toml': '' });
    expect((await fl('terrain', 'sample', 'mod', ...PLACE, '--base', PACK, '--format', 'text')).stdout).toMatch(
      /^[\d.]+ m \(face 1, level 7, tile 27, 120\)\n$/,
    );
    expect(JSON.parse((await fl('terrain', 'sample', PACK, ...PLACE, '--level', '6')).stdout).file).toBe(
      'terrain/world/f1/l6/tile_13_60.png',
    );
  });

  it('reports a broken tile, and answers from the one above', async () => {
    const { fl, write } = sandbox(PACK);
    write('terrain/world/f1/l7/tile_27_120.png', 'junk');
    const { status, stdout, stderr } = await fl('terrain', 'sample', '.', ...PLACE);
    expect([status, JSON.parse(stdout).level, stderr]).toEqual([1, 6, expect.stringContaining('png/not-png')]);
  });

  it('says when there is no tile, or no such place', async () => {
    const { fl } = sandbox();
    expect(await fl('terrain', 'sample', PACK, '0', '0')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no usable height tile at 0, 0'),
    });
    expect(await fl('terrain', 'sample', PACK, '-115', '36')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from -90 to 90'),
    });
  });
});

it.each([
  ['frontlines/coast_start.png', 'km²'],
  ['terrain', '3 tiles of levels 6 to 7'],
  ['terrain/world/f1/l6', '2 tiles of level 6'],
  ['terrain/world/f1/l7/tile_27_120.png', 'Face 1, level 7, tile 27, 120'],
  ['terrain/world/f1/l6/tile_13_60_lc.png', 'shrub'],
])('fl render draws %s in its pack', async (path, words) => {
  expect(await sandbox().fl('render', join(PACK, path), '-o', '-')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(words),
  });
});

import { join } from 'node:path';
import { parseTilePath, placeOf } from '@fl/terrain-tile';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeGeoTiff } from '../../../../formats/terrain-tile/src/node/geotiff.fixture';
import { image, panels } from '../../../../toolkit/src/textures/images.fixture';
import { psnr, transcode } from '../../../../toolkit/src/textures/transcoder.fixture';
import { sandbox } from '../cli.fixture';

const withoutEncoder = () => vi.doMock('ktx2-encoder', () => Promise.reject(new Error('Cannot find package')));
afterEach(() => vi.doUnmock('ktx2-encoder'));

describe('fl convert to KTX2', () => {
  const { png, rgba } = image(panels);

  it.each([
    [['a.png', 'a.ktx2'], 'etc1s', true],
    [['a_orm.png', 'a.ktx2'], 'uastc', false],
    [['a.png', 'a_emissive.ktx2'], 'uastc', true],
    [['a.png', 'a.ktx2', '--map', 'orm'], 'uastc', false],
  ])('encodes %j as %s', async (args, mode, isSrgb) => {
    const { fl, bytes } = sandbox({ [args[0]]: png });
    expect((await fl('convert', ...args)).status).toBe(0);
    const read = transcode(bytes(args[1]));
    expect(read).toMatchObject({ mode, isSrgb });
    expect(psnr(read.levels[0], rgba)).toBeGreaterThanOrEqual(38);
    expect((await fl('check', args[1], '--strict')).status).toBe(0);
  });

  it('writes nothing over a file, from a damaged PNG, or without the encoder', async () => {
    const fresh = image(() => [1, 2, 3], 4).png;
    const { fl, everything } = sandbox({ 'a.png': png, 'a.ktx2': 'old', 'cut.png': png.slice(0, 60), 'b.png': fresh });
    const before = everything();
    expect(await fl('convert', 'a.png', 'a.ktx2')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect((await fl('convert', 'cut.png', 'b.ktx2')).stderr).toContain('cut.png: no texture can be built from it.');
    withoutEncoder();
    expect(await fl('convert', 'b.png', 'b.ktx2')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('ktx2-encoder'),
    });
    expect(everything()).toEqual(before);
  });
});

describe('fl terrain build --satellite', () => {
  const colourAt = (lat, lon) => [40 * (lat - 34), 40 * (lon + 118), 77];
  const ONE_TILE = ['--bbox', '37', '-115', '37.001', '-114.999', '--level', '6', '-o', 'pack', '--threads', '1'];

  function withInputs() {
    const box = sandbox();
    const grid = { west: -118, north: 40, width: 60, height: 60, step: 0.1 };
    writeGeoTiff(join(box.root, 'dem.tif'), { ...grid, surface: () => 500 });
    writeGeoTiff(join(box.root, 'colour.tif'), { ...grid, surface: colourAt });
    writeGeoTiff(join(box.root, 'far.tif'), { ...grid, west: 0, surface: colourAt });
    return box;
  }

  it('builds a picture that fl check passes, with the colours of its ground, and resumes a damaged one', async () => {
    const { fl, snapshot, bytes, write } = withInputs();
    const built = await fl('terrain', 'build', 'dem.tif', '--satellite', 'colour.tif', ...ONE_TILE, '--format', 'json');
    expect(JSON.parse(built.stdout)).toMatchObject({ written: 1, pictures: { written: 1, filled: 0 } });
    const whole = snapshot('pack');
    const path = Object.keys(whole).find((name) => name.endsWith('_sat.ktx2'));
    const tile = parseTilePath(path.replaceAll('\\', '/'));
    const expected = image((x, y) => {
      const { lat, lon } = placeOf({ ...tile, col: (x * 128) / 255, row: (y * 128) / 255 });
      return colourAt(lat, lon);
    }, 256);
    const read = transcode(bytes(`pack/${path}`));
    expect(read).toMatchObject({ width: 256, height: 256, mode: 'uastc', isSrgb: true, levels: { length: 9 } });
    expect(psnr(read.levels[0], expected.rgba)).toBeGreaterThanOrEqual(38);
    expect((await fl('check', `pack/${path}`, '--strict')).status).toBe(0);

    write(`pack/${path}`, bytes(`pack/${path}`).subarray(0, 500));
    expect((await fl('terrain', 'build', '--satellite', 'colour.tif', ...ONE_TILE, '--skip-existing')).status).toBe(0);
    expect(snapshot('pack')).toEqual(whole);
  });

  it('says when the pictures miss the tiles', async () => {
    const { status, stderr } = await withInputs().fl(
      'terrain',
      'build',
      'dem.tif',
      '--satellite',
      'far.tif',
      ...ONE_TILE,
    );
    expect(status).toBe(1);
    expect(stderr).toContain('No satellite picture was made');
  });

  it('writes nothing without the encoder', async () => {
    const { fl, everything } = withInputs();
    const before = everything();
    withoutEncoder();
    const { status, stderr } = await fl('terrain', 'build', 'dem.tif', '--satellite', 'colour.tif', ...ONE_TILE);
    expect(status).toBe(2);
    expect(stderr).toContain('ktx2-encoder');
    expect(everything()).toEqual(before);
  });
});

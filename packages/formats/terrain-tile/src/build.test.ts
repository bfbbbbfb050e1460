import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { BuildRefused, buildTiles } from './build';
import { openTerrain, placeOf, tileAt } from './index';
import { buildTerrain } from './node';
import { scratch, writeGeoTiff } from './node/geotiff.fixture';

const PLACE = { lat: 37, lon: -115 };
const ONE_TILE = { bounds: { min_lat: 37, min_lon: -115, max_lat: 37.001, max_lon: -114.999 }, levels: [6] };
const AROUND = { west: -118, north: 40, width: 60, height: 60, step: 0.1 };
const slope = ({ lat, lon }) => 100 * lat + 10 * lon;
const colourAt = (lat, lon) => [40 * (lat - 34), 40 * (lon + 118), 77];
const tiff = (surface, more) => writeGeoTiff(join(scratch(), 'in.tif'), { ...AROUND, surface, ...more });

async function build(options) {
  const files = [];
  for await (const file of buildTiles({ ...ONE_TILE, ...options })) files.push(file);
  return files;
}

it('builds heights and land cover from functions', async () => {
  const files = await build({ elevation: slope, landCover: ({ lat }) => (lat > 37.1 ? 70 : 30) });
  expect(files).toMatchObject([{ layer: 'height', level: 6 }, { layer: 'land-cover' }]);
  const terrain = await openTerrain(memoryTree(new Map(files.map(({ path, bytes }) => [path, bytes]))));
  const ground = await terrain.sample(PLACE);
  expect(Math.abs(ground.height - slope(PLACE))).toBeLessThan(1);
  expect(ground.landCover).toBe(30);
});

it('leaves out a tile where the function has no data, unless there is a fill', async () => {
  expect(await build({ elevation: () => undefined })).toEqual([]);
  const [filled] = await build({ elevation: () => Number.NaN, fill: 12 });
  expect(filled.bytes).toEqual((await build({ elevation: () => 12 }))[0].bytes);
});

it('gives the same bytes from memory as from disk', async () => {
  const path = tiff((lat, lon) => slope({ lat, lon }));
  const output = scratch();
  await buildTerrain({ ...ONE_TILE, elevation: [path], output });
  const [built] = await build({ elevation: [readFileSync(path)] });
  expect(Buffer.from(built.bytes)).toEqual(readFileSync(join(output, built.path)));
});

it('lays a picture out as the heights are, from edge to edge', async () => {
  const encodeSatellite = async ({ rgba }) => rgba;
  const [{ path, bytes }] = await build({ satellite: [readFileSync(tiff(colourAt))], encodeSatellite });
  expect(path).toMatch(/_sat\.ktx2$/);
  for (const [x, y] of [
    [0, 0],
    [255, 0],
    [0, 255],
    [100, 200],
  ]) {
    const { lat, lon } = placeOf({ ...tileAt(PLACE, 6), col: (x * 128) / 255, row: (y * 128) / 255 });
    const expected = [...colourAt(lat, lon), 255];
    const errors = expected.map((value, band) => Math.abs(value - bytes[4 * (256 * y + x) + band]));
    expect(Math.max(...errors)).toBeLessThan(1.6);
  }
});

it('fills the gaps of a picture with its mean colour, and makes none from no data', async () => {
  const pictureOf = (surface) =>
    build({ satellite: [readFileSync(tiff(surface, { noData: 0 }))], encodeSatellite: async ({ rgba }) => rgba });
  const [{ bytes }] = await pictureOf((lat) => (lat > 37 ? [200, 0, 50] : [0, 0, 0]));
  expect(new Set(bytes)).toEqual(new Set([200, 0, 50, 255]));
  expect(bytes.filter((byte) => byte === 200)).toHaveLength(256 * 256);
  expect(await pictureOf(() => [0, 0, 0])).toEqual([]);
});

it('names what is wrong with its input', async () => {
  await expect(build({ elevation: [new Uint8Array(9)] })).rejects.toThrow('elevation[0]: it is not a GeoTIFF');
  await expect(build({ elevation: slope, landCover: () => 7 })).rejects.toThrow('landCover: it has the value 7');
  await expect(build({ satellite: [new Uint8Array(9)] })).rejects.toThrow('needs encodeSatellite');
  await expect(build({ elevation: slope, bounds: undefined })).rejects.toBeInstanceOf(BuildRefused);
});

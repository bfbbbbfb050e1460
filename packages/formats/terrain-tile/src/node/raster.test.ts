import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DEFAULT_LIMITS, FileError } from '@fl/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { filesIn, samples } from '../../../../../test-corpus.fixture';
import { readGrid } from '../build/geotiff-header';
import { BlockCache, Raster } from '../build/raster';
import { diskFiles } from './disk';
import { scratch, writeGeoTiff } from './geotiff.fixture';

const FROM_GDAL = filesIn(join(samples, 'elevation'), /\.tif$/);
const FLAT = { west: 10, north: 50, width: 4, height: 4, step: 1, surface: () => 1000 };
const open = async (path, limits = DEFAULT_LIMITS) =>
  new Raster(await readGrid(path, diskFiles, limits, 'values'), diskFiles, new BlockCache(2000));
const openPicture = async (path) =>
  new Raster(await readGrid(path, diskFiles, DEFAULT_LIMITS, 'colours'), diskFiles, new BlockCache(500));
const everyPixel = (valueAt) => Array.from({ length: 72 * 50 }, (_, at) => valueAt(at % 72, Math.floor(at / 72)));
const written = (changes) => writeGeoTiff(join(scratch(), 'dem.tif'), { ...FLAT, ...changes });

it.each(FROM_GDAL.map((path) => [basename(path), path]))('reads what GDAL wrote: %s', async (_, path) => {
  const raster = await open(path);
  expect(raster.placeOf(0, 49)).toEqual({ lat: 40.0625, lon: 10.0625 });
  expect(everyPixel((x, y) => raster.pixel(x, y))).toEqual(
    everyPixel((x, y) => (x < 20 && y < 20 ? Number.NaN : ((7 * x * x + 131 * y + x * y) % 3001) - 500)),
  );
});

it.each(filesIn(join(samples, 'imagery'), /\.tif$/).map((path) => [basename(path), path]))(
  'reads the colours that GDAL wrote: %s',
  async (name, path) => {
    const raster = await openPicture(path);
    const fromReflectance = (byte) => Math.round(255 * Math.min(1, (20 * byte) / 3000) ** (1 / 2.2));
    const colourAt = (x, y) =>
      [10 * x, 12 * y, (x * y) % 256]
        .map((byte) => (name.startsWith('reflectance') ? fromReflectance(byte) : byte))
        .reduce((colour, byte) => 256 * colour + byte);
    const every = (valueAt) => Array.from({ length: 24 * 20 }, (_, at) => valueAt(at % 24, Math.floor(at / 24)));
    expect(every((x, y) => raster.pixel(x, y))).toEqual(
      every((x, y) => (x < 4 && y < 4 ? Number.NaN : colourAt(x, y))),
    );
  },
);

it.each([
  ['one band, like a height map', {}],
  ['it has 5 bands.*-b RED', { surface: () => [1, 2, 3, 4, 5] }],
  ['in a palette.*-expand rgb', { surface: () => [1], tags: { 262: ['short', 3] } }],
  ['not red, green and blue', { surface: () => [1, 2, 3], tags: { 262: ['short', 6] } }],
  ['its pixels are float32', { tags: { 277: ['short', 3] } }],
  ['header is damaged', { surface: () => [1, 2, 3], tags: { 284: ['short', 2] } }],
])('refuses a picture with a remedy: %s', async (words, changes) => {
  await expect(openPicture(written(changes))).rejects.toThrow(new RegExp(`dem.tif: .*${words}`));
});

it('turns feet into metres, and follows a matrix whose rows run north', async () => {
  const matrix = ['double', 2, 0, 0, 100, 0, 1, 0, -30, 0, 0, 0, 0, 0, 0, 0, 1];
  const keys = ['short', 1, 1, 0, 2, 1024, 0, 1, 2, 4099, 0, 1, 9002];
  const raster = await open(written({ tags: { 33550: undefined, 33922: undefined, 34264: matrix, 34735: keys } }));
  expect(raster.placeOf(1, 2)).toEqual({ lat: -27.5, lon: 103 });
  expect(raster.pixel(0, 0)).toBeCloseTo(304.8, 3);
});

it.each([
  ['in a map projection.*gdalwarp', { tags: { 34735: ['short', 1, 1, 0, 1, 1024, 0, 1, 1] } }],
  ['not degrees north and east', { west: 500_000, north: 4_000_000, tags: { 34735: undefined } }],
  ['without map coordinates', { tags: { 33922: undefined } }],
  ['rotated', { tags: { 34264: ['double', 1, 0.1, 0, 0, 0.1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1] } }],
  ['3 bands', { tags: { 277: ['short', 3] } }],
  ['its pixels are float16', { tags: { 258: ['short', 16] } }],
  ['TIFF compression 7', { tags: { 259: ['short', 7] } }],
  ['in the middle of its pixel data', { tags: { 279: ['long', 9999] } }],
  ['header is damaged', { tags: { 278: ['long', 1] } }],
  [
    'too large to read.*inflatedBytes',
    { step: 1e-4, tags: { 256: ['long', 40_000], 257: ['long', 40_000], 259: ['short', 8] } },
  ],
])('refuses a file with a remedy: %s', async (words, changes) => {
  await expect(open(written(changes))).rejects.toThrow(new RegExp(`dem.tif: .*${words}`));
});

it('refuses what is no TIFF', async () => {
  await expect(open(import.meta.filename)).rejects.toThrow('it is not a GeoTIFF');
  await expect(open(join(scratch(), 'gone.tif'))).rejects.toThrow('there is no such file');
});

it('answers damage anywhere in a file with pixels or a FileError', async () => {
  const path = join(scratch(), 'damaged.tif');
  const wounds = fc.array(fc.tuple(fc.noBias(fc.oneof(fc.nat(400), fc.nat(3000))), fc.nat(255)), {
    minLength: 1,
    maxLength: 4,
  });
  let refused = 0;
  const property = fc.asyncProperty(fc.constantFrom(...FROM_GDAL), wounds, async (source, changes) => {
    const bytes = readFileSync(source);
    for (const [at, byte] of changes) bytes[at] = byte;
    writeFileSync(path, bytes);
    try {
      const raster = await open(path, { ...DEFAULT_LIMITS, inflatedBytes: 2 ** 20 });
      everyPixel((x, y) => raster.nearest(x, y));
    } catch (error) {
      expect(error).toBeInstanceOf(FileError);
      refused++;
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
  expect(refused).toBeGreaterThan(50);
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { folderTree } from '@fl/core/node';
import { directionOf } from '@fl/fighters-common/sphere';
import { describe, expect, it } from 'vitest';
import { filesIn } from '../../../../../test-corpus.fixture';
import { EDGES, sampleOnEdge } from '../cube';
import { landCoverTile, neighbourOf, openTerrain, parse, parseTilePath, placeOf, resolve, tilePath } from '../index';
import { buildTerrain } from '../node';
import { scratch, writeGeoTiff } from './geotiff.fixture';

const BOX = { min_lat: 36, min_lon: -117, max_lat: 38, max_lon: -114 };
const AROUND_BOX = { west: -121, north: 42, width: 220, height: 200, step: 0.05 };
const hills = (lat, lon) => 800 + 500 * Math.sin(lat) * Math.cos(lon);
const contents = (folder) =>
  new Map(
    filesIn(folder).map((path) => [
      relative(folder, path).replaceAll('\\', '/'),
      readFileSync(path).toString('base64'),
    ]),
  );
const heightAt = async (output, lat, lon) =>
  (await (await openTerrain(folderTree(output))).sample({ lat, lon }))?.height;

function job(...dems) {
  const folder = scratch();
  const elevation = dems.map((dem, index) =>
    writeGeoTiff(join(folder, `${index}.tif`), { ...AROUND_BOX, surface: hills, ...dem }),
  );
  return { elevation, output: join(folder, 'pack'), bounds: BOX, levels: [5], threads: 1 };
}

/** The largest error against a surface, and how many shared edges there are. Each of those must agree exactly. */
function survey(output, surface) {
  const tiles = new Map(
    [...contents(output)].map(([path, bytes]) => [path, resolve(parse(Buffer.from(bytes, 'base64'))).metres]),
  );
  const along = (metres, edge) =>
    metres.map((_, nth) => sampleOnEdge(edge, nth)).map(({ col, row }) => metres[row][col]);
  let error = 0;
  let edges = 0;
  for (const [path, metres] of tiles) {
    const { face, level, i, j } = parseTilePath(path);
    for (const [row, line] of metres.entries()) {
      for (const [col, height] of line.entries()) {
        const { lat, lon } = placeOf({ face, level, i, j, col, row });
        error = Math.max(error, Math.abs(height - surface(lat, lon)));
      }
    }
    for (const edge of EDGES) {
      const other = neighbourOf({ face, level, i, j }, edge);
      if (!tiles.has(tilePath(other.tile))) continue;
      expect(along(metres, edge)).toEqual(along(tiles.get(tilePath(other.tile)), other.edge));
      edges += 0.5;
    }
  }
  return { error, edges };
}

describe('tiles share their edges exactly and match the surface within a metre', () => {
  const planet = (lat, lon) => {
    const [x, y, z] = directionOf({ lat, lon });
    return (3000 * x * y + 2000 * z) * (1 - y * y) - 500 * y;
  };

  it.each([-180, 0])('over the globe, from a grid that starts at %d°', async (west) => {
    const options = job({ west, north: 90, width: 720, height: 360, step: 0.5, surface: planet });
    expect(await buildTerrain({ ...options, bounds: undefined, levels: [0, 1] })).toMatchObject({
      written: 30,
      filled: 0,
    });
    const { error, edges } = survey(options.output, planet);
    expect(edges).toBe(60);
    expect(error).toBeLessThan(1);
  });

  it('over two files that meet at the antimeridian', async () => {
    const slope = (lat, lon) => 400 * (lon < 0 ? lon + 180 : lon - 180) + 100 * lat;
    const half = { north: 12, width: 40, height: 96, step: 0.25, surface: slope };
    const options = job({ ...half, west: 170 }, { ...half, west: -180 });
    await buildTerrain({ ...options, bounds: { min_lat: -2, min_lon: 178, max_lat: 2, max_lon: -178 } });
    expect(survey(options.output, slope)).toEqual({ edges: 4, error: expect.closeTo(0.5, 1) });
  });
});

describe('missing data', () => {
  const holed = { surface: (lat) => (lat > 37 ? -9999 : 600), noData: -9999 };

  it('is sea level, or the fill, and never bleeds into its neighbours', async () => {
    const options = job(holed);
    expect((await buildTerrain(options)).filled).toBeGreaterThan(0);
    expect(
      new Set(filesIn(options.output).flatMap((path) => resolve(parse(readFileSync(path))).metres.flat())),
    ).toEqual(new Set([0, 600]));
    await buildTerrain({ ...options, fill: -20, existing: 'replace' });
    expect(await heightAt(options.output, 37.5, -115)).toBe(-20);
  });

  it('is taken from the next file', async () => {
    const options = job(holed, { surface: () => 70 });
    await buildTerrain(options);
    expect([await heightAt(options.output, 36.5, -115), await heightAt(options.output, 37.5, -115)]).toEqual([600, 70]);
  });

  it('can be named when the file does not say', async () => {
    const options = job({ ...holed, noData: undefined });
    await buildTerrain({ ...options, noData: -9999 });
    expect(await heightAt(options.output, 37.5, -115)).toBe(0);
  });

  it('leaves out tiles that no file reaches', async () => {
    const options = job({ west: 10 });
    expect(await buildTerrain(options)).toMatchObject({ written: 0, outside: 4 });
    expect(existsSync(options.output)).toBe(false);
  });
});

describe('land cover', () => {
  const cover = (surface) => [writeGeoTiff(join(scratch(), 'cover.tif'), { ...AROUND_BOX, surface })];

  it('is never blended, and can be added to built heights', async () => {
    const options = job({});
    await buildTerrain(options);
    const heights = contents(options.output);
    await buildTerrain({ ...options, landCover: cover((lat) => (lat > 37 ? 10 : 80)), existing: 'skip' });
    const layers = filesIn(options.output, /_lc/).map((path) => landCoverTile.parse(readFileSync(path)));
    expect(layers).toHaveLength(heights.size);
    expect(new Set(layers.flatMap((layer) => Object.keys(landCoverTile.counts(layer))))).toEqual(
      new Set(['trees', 'water']),
    );
  });

  it('is refused when it holds other classes, from a worker thread too', async () => {
    const options = { ...job({}), landCover: cover(() => 42), levels: [7], threads: 2 };
    await expect(buildTerrain(options)).rejects.toThrow(/cover.tif: it has the value 42 at .* not a WorldCover class/);
    expect(existsSync(options.output)).toBe(false);
  });
});

it('gives the same bytes on worker threads as when stopped, damaged and resumed', async () => {
  const options = { ...job({}), levels: [7] };
  const whole = join(scratch(), 'whole');
  expect(await buildTerrain({ ...options, output: whole, threads: 2 })).toMatchObject({ written: 21, threads: 2 });

  const stop = new AbortController();
  const stopped = await buildTerrain({ ...options, signal: stop.signal, onProgress: () => stop.abort() });
  expect(stopped).toMatchObject({ written: 16, remaining: 5 });
  const [first] = filesIn(options.output);
  writeFileSync(first, readFileSync(first).subarray(0, 100));
  expect(await buildTerrain({ ...options, existing: 'skip' })).toMatchObject({ written: 6, existing: 15 });
  expect(contents(options.output)).toEqual(contents(whole));
});

it('refuses before it writes', async () => {
  const options = job({});
  await expect(buildTerrain({ ...options, bounds: undefined, levels: [12] })).rejects.toThrow(
    '100,663,296 tiles, but the limit is 20,000',
  );
  await expect(buildTerrain({ ...options, maxTiles: 3 })).rejects.toThrow('The build would have 4 tiles');
  const sliver = { ...BOX, max_lat: 36.000_000_000_1 };
  await expect(buildTerrain({ ...options, bounds: sliver, levels: [20], maxTiles: 10 })).rejects.toThrow(
    'over 1,030 tiles',
  );
  await expect(buildTerrain({ ...options, terrain: '../up' })).rejects.toThrow('a terrain id can only contain');
  expect(existsSync(options.output)).toBe(false);

  await buildTerrain(options);
  const before = contents(options.output);
  await expect(buildTerrain({ ...options, levels: [4, 5] })).rejects.toMatchObject({ option: 'existing' });
  expect(contents(options.output)).toEqual(before);
});

import { layeredTree, memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { encodeTile, openTerrain, placeOf, tilePath } from './index';
import { ground } from './pack.fixture';

const COARSE = { face: 4, level: 1, i: 1, j: 1 };
const FINE = { face: 4, level: 2, i: 2, j: 2 };
const pack = (...tiles) => memoryTree(Object.fromEntries(tiles.map(([tile, bytes]) => [tilePath(tile), bytes])));
const flat = (metres) => ground(() => metres);

it('blends the heights around a place, and takes the nearest class', async () => {
  const cover = encodeTile(new Uint16Array(129 * 129).map((_, at) => (at === 21 * 129 + 10 ? 80 : 30)));
  const terrain = await openTerrain(
    pack([FINE, ground((col, row) => 8 * col - 3 * row)], [{ ...FINE, layer: 'land-cover' }, cover]),
  );
  expect(await terrain.sample(placeOf({ ...FINE, col: 10.25, row: 20.75 }))).toMatchObject({
    ...FINE,
    height: expect.closeTo(19.75),
    landCover: 80,
  });
});

it('falls back to coarser levels, and then to nothing', async () => {
  const terrain = await openTerrain(
    pack([COARSE, flat(1)], [FINE, flat(2)], [{ ...FINE, level: 3, terrain: 'moon' }, flat(3)]),
  );
  expect(terrain.levels).toEqual([2, 1]);
  expect(await terrain.sample({ lat: 5, lon: 5 })).toMatchObject({ height: 2, level: 2 });
  expect(await terrain.sample({ lat: 5, lon: 5 }, { level: 1 })).toMatchObject({ height: 1 });
  expect(await terrain.sample({ lat: 5, lon: 40 })).toMatchObject({ height: 1, level: 1 });
  expect(await terrain.sample({ lat: -5, lon: 5 })).toBeUndefined();
});

it('prefers the higher pack at one level, and the deeper level to either', async () => {
  const terrain = await openTerrain(layeredTree([pack([COARSE, flat(9)]), pack([COARSE, flat(1)], [FINE, flat(2)])]));
  expect(await terrain.sample({ lat: 5, lon: 40 })).toMatchObject({ height: 9 });
  expect(await terrain.sample({ lat: 5, lon: 5 })).toMatchObject({ height: 2 });
});

it('passes over a broken tile, and says so once', async () => {
  const errors = [];
  const terrain = await openTerrain(pack([COARSE, flat(1)], [FINE, 'junk']), {
    onError: ({ code }) => errors.push(code),
  });
  for (const lat of [5, 6]) expect(await terrain.sample({ lat, lon: 5 })).toMatchObject({ height: 1 });
  expect(errors).toEqual(['png/not-png']);
});

it('finds all four corners of a lone tile, on the edge of its face too', async () => {
  const terrain = await openTerrain(pack([COARSE, ground((col, row) => col + 2 * row)]));
  for (const [col, row] of [
    [0, 0],
    [128, 0],
    [0, 128],
    [128, 128],
  ]) {
    expect((await terrain.sample(placeOf({ ...COARSE, col, row }))).height).toBeCloseTo(col + 2 * row);
  }
});

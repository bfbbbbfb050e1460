import { memoryTree } from '@fl/core';
import { bestFormat, candidate } from '@fl/core/format';
import { encodePng } from '@fl/png';
import { createDefaultContainer, write } from 'ktx-parse';
import { describe, expect, it } from 'vitest';
import {
  decodeHeight,
  encodeHeight,
  landCoverTile,
  parse,
  parseTilePath,
  satelliteTile,
  terrainTile,
  tilePath,
} from './index';
import { ground, load } from './pack.fixture';

const FLAT = ground(() => 10);
const found = ({ diagnostics }) => diagnostics.map(({ file, code }) => `${file} ${code}`);

it('heights are rounded and clamped', () => {
  expect([-40_000, -1.4, 0, 664.7, 1e9].map(encodeHeight)).toEqual([0, 32_767, 32_768, 33_433, 65_535]);
  expect(decodeHeight(33_329)).toBe(561);
  expect(() => encodeHeight(Number.NaN)).toThrow(RangeError);
});

describe('paths', () => {
  it('name one tile each', () => {
    const file = { terrain: 'moon', layer: 'satellite', face: 5, level: 12, i: 0, j: 4095 };
    expect(tilePath(file)).toBe('terrain/moon/f5/l12/tile_0_4095_sat.ktx2');
    expect(parseTilePath(tilePath(file))).toEqual(file);
  });

  it.each([
    ['terrain/world/f6/l0/tile_0_0.png', 'index-range'],
    ['terrain/world/f0/l2/tile_-1_0.png', 'index-range'],
    ['terrain/world/f0/l99999999999999999999999/tile_0_0.png', 'index-range'],
    ['terrain/world/f0/l02/tile_1_0.png', 'misnamed'],
    ['terrain/world/F0/l2/tile_1_0.PNG', 'misnamed'],
    ['terrain/World/f0/l2/tile_1_0.png', 'misplaced'],
    ['terrain/world/f0/tile_1_0.png', 'misplaced'],
    ['terrain/world/f0/l2/tile_1_0 (copy).png', 'misplaced'],
    ['terrain/world.json', 'superseded-layout'],
  ])('%s is never read: %s', async (path, code) => {
    expect(parseTilePath(path)).toBeUndefined();
    expect(found(await load({ [path]: FLAT }))).toEqual([`${path} terrain/${code}`]);
  });

  it('of the superseded layout give one error for each terrain', async () => {
    const paths = [
      'terrain/world.json',
      'terrain/world/lod0/chunk_0000_0000.png',
      'terrain/world/lod1/chunk_0000_0000.png',
    ];
    const { diagnostics } = await load(Object.fromEntries(paths.map((path) => [path, ''])));
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining('This file and 2 more in terrain/world') }]);
  });

  it.each([
    ['C:\\pack\\terrain\\world\\f1\\l2\\tile_0_0.png', new Uint8Array(), 'terrain-tile'],
    ['anything.png', FLAT, 'terrain-tile'],
    ['tile_0_0_lc.png', FLAT, 'terrain-land-cover'],
    ['tile_0_0_sat.ktx2', FLAT, 'terrain-satellite'],
    [
      'sprites/tile_0_0.png',
      encodePng({ width: 1, height: 1, colorType: 'grey', samples: Uint8Array.of(0) }),
      undefined,
    ],
  ])('and contents tell the format of %s', (path, bytes, id) => {
    expect(bestFormat([terrainTile, landCoverTile, satelliteTile], candidate(path, bytes))?.id).toBe(id);
  });
});

describe('in a pack', () => {
  // The right edge of face 4 is the bottom edge of face 0.
  const FRONT = 'terrain/world/f4/l0/tile_0_0.png';
  const SIDE = 'terrain/world/f0/l0/tile_0_0.png';
  const files = { [FRONT]: ground((_, row) => row), [SIDE]: ground((col) => col) };
  const cracked = { ...files, [SIDE]: ground((col, row) => (col === 5 && row === 128 ? 12 : col)) };

  it('edges are compared across faces, and again after a change', async () => {
    const project = await load(files);
    expect(found(project)).toEqual([]);
    expect(project.with(SIDE, cracked[SIDE]).diagnostics).toMatchObject([
      { file: SIDE, location: 'pixel (5, 128)', related: [{ file: FRONT, location: 'pixel (128, 5)' }] },
      { file: FRONT, message: expect.stringContaining('right edge differs from the neighbouring tile by up to 7 m') },
    ]);
  });

  it('a tile checked alone still meets its neighbours', async () => {
    expect(found(await load(cracked, { only: [FRONT] }))).toEqual([`${FRONT} terrain/edge-mismatch`]);
  });

  it('a broken tile is not held against its neighbour', async () => {
    expect(found(await load({ ...files, [SIDE]: FLAT.subarray(0, 60) }))).toEqual([`${SIDE} png/truncated`]);
  });

  it('a layer may lie over heights in a base, whose edges are not compared', async () => {
    const cover = encodePng({ width: 129, height: 129, colorType: 'grey', samples: new Uint16Array(129 * 129) });
    const own = { [FRONT]: FLAT, [SIDE.replace('.png', '_lc.png')]: cover };
    expect(found(await load(own, { base: memoryTree(cracked) }))).toEqual([]);
  });
});

it('8-bit land cover is widened without scaling, and 8-bit heights are past mending', () => {
  const bytes = encodePng({ width: 129, height: 129, colorType: 'grey', samples: new Uint8Array(129 * 129).fill(80) });
  const narrow = landCoverTile.parse(bytes);
  const fixed = narrow.apply(narrow.diagnostics[0].fix.edits);
  expect([fixed.diagnostics, landCoverTile.counts(fixed)]).toEqual([[], { water: 129 * 129 }]);
  expect(parse(bytes).diagnostics.map(({ code, fix }) => [code, fix])).toEqual([['terrain/wrong-depth', undefined]]);
});

describe('satellite textures', () => {
  const levels = [64, 16, 4].map((size) => ({ levelData: new Uint8Array(size), uncompressedByteLength: size }));
  const bytes = write({
    ...createDefaultContainer(),
    vkFormat: 43,
    pixelWidth: 4,
    pixelHeight: 4,
    levelCount: 3,
    levels,
  });

  it('have the header that another library wrote', () => {
    const document = satelliteTile.parse(bytes);
    expect(document.diagnostics).toEqual([]);
    expect(document.value).toMatchObject({ vkFormat: 43, pixelWidth: 4, pixelHeight: 4, faceCount: 1, levelCount: 3 });
    expect(() => document.update({ ...document.value, pixelWidth: 8 })).toThrow('Encode the texture again');
  });

  it.each([1, 40, 100, bytes.length - 1])('are refused when cut to %d bytes', (length) => {
    expect(satelliteTile.parse(bytes.subarray(0, length)).diagnostics).toMatchObject([{ code: 'terrain/bad-ktx2' }]);
  });
});

import { RADIUS } from '@fl/fighters-common/sphere';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areasOf, centreOf, controlAt, controlOf, greyOf, pixelAt, pixelSize } from './index';

const BERING = { min_lat: 50, min_lon: 170, max_lat: 70, max_lon: -170 };
const frontline = { cols: 4, rows: 2, pixels: Uint8Array.of(0, 1, 127, 255, 128, 254, 254, 254) };

test('every grey value has one meaning', () => {
  expect([0, 1, 127, 128, 254, 255].map(controlOf)).toEqual([
    { state: 'unclaimed' },
    { state: 'held', side: 0, strength: 1 },
    { state: 'held', side: 0, strength: 127 },
    { state: 'held', side: 1, strength: 1 },
    { state: 'held', side: 1, strength: 127 },
    { state: 'contested' },
  ]);
  for (let grey = 0; grey < 256; grey++) expect(greyOf(controlOf(grey))).toBe(grey);
});

test('a strength that would spill into the other side is refused', () => {
  expect(() => greyOf({ state: 'held', side: 0, strength: 128 })).toThrow('from 1 to 127, not 128');
  expect(() => greyOf({ state: 'held', side: 2, strength: 1 })).toThrow('0 or 1, not 2');
  expect(() => controlOf(256)).toThrow(RangeError);
});

test('pixels run from the north-west, across the antimeridian', () => {
  expect(centreOf(frontline, BERING, { col: 0, row: 0 })).toMatchObject({ lat: 65, lon: 172.5 });
  expect(centreOf(frontline, BERING, { col: 3, row: 1 })).toMatchObject({ lat: 55, lon: -172.5 });
  expect(controlAt(frontline, BERING, { lat: 69, lon: -171 })).toEqual({ state: 'contested' });
  expect(pixelAt(frontline, BERING, { lat: 50, lon: -170 })).toEqual({ col: 3, row: 1 });
  expect(controlAt(frontline, BERING, { lat: 60, lon: 0 })).toBeUndefined();
});

test('a pixel is found again from its place and from its world position', () => {
  const sizes = fc.integer({ min: 1, max: 400 });
  const boxes = fc
    .tuple(
      fc.integer({ min: -90, max: 89 }),
      fc.integer({ min: 1, max: 60 }),
      fc.integer({ min: -180, max: 180 }),
      fc.integer({ min: 1, max: 180 }),
    )
    .map(([south, height, west, width]) => ({
      min_lat: south,
      max_lat: Math.min(90, south + height),
      min_lon: west,
      max_lon: west + width - (west + width > 180 ? 360 : 0),
    }));
  const property = fc.property(boxes, sizes, sizes, fc.nat(), fc.nat(), (bounds, cols, rows, x, y) => {
    const pixel = { col: x % cols, row: y % rows };
    const centre = centreOf({ cols, rows }, bounds, pixel);
    expect(pixelAt({ cols, rows }, bounds, centre)).toEqual(pixel);
    expect(pixelAt({ cols, rows }, bounds, centre.world)).toEqual(pixel);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

test('areas follow the sphere', () => {
  // Half of a hemisphere's area lies below 30°.
  const wedge = { min_lat: 0, min_lon: 0, max_lat: 90, max_lon: 180 };
  const quarter = (Math.PI * RADIUS ** 2) / 1e6;
  const { sides, contested, unclaimed } = areasOf({ cols: 1, rows: 3, pixels: Uint8Array.of(5, 9, 200) }, wedge);
  expect([...sides, contested, unclaimed]).toEqual([expect.closeTo(quarter / 2), expect.closeTo(quarter / 2), 0, 0]);
});

test('pixels narrow towards the poles', () => {
  expect(pixelSize({ cols: 20, rows: 20 }, BERING)).toEqual({
    eastWest: expect.closeTo(55.6, 1),
    northSouth: expect.closeTo(111.2, 1),
  });
});

import { contains, distance, longitudeSpan, wrapLongitude } from '@fl/fighters-common/sphere';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GLOBE, tilesCovering } from './covering';
import { childrenOf, EDGES, neighbourOf, parentOf, placeOf, sampleOnEdge, tileAt } from './cube';

const CORNER_LAT = (Math.atan(Math.SQRT1_2) * 180) / Math.PI;
const evenly = (limit) => fc.noBias(fc.integer({ min: -limit * 1e6, max: limit * 1e6 })).map((n) => n / 1e6);
const around = (limit, ...marks) =>
  fc
    .tuple(fc.constantFrom(...marks), fc.constantFrom(0, 1e-13, -1e-13, 1e-7, -1e-7), fc.constantFrom(1, -1))
    .map(([mark, nudge, sign]) => sign * Math.min(mark + nudge, limit));
const lats = fc.oneof(evenly(90), around(90, 0, CORNER_LAT, 45, 90));
const lons = fc.oneof(evenly(180), around(180, 0, 45, 90, 135, 180));
const places = fc.record({ lat: lats, lon: lons });
const tiles = fc.integer({ min: 0, max: 14 }).chain((level) => {
  const last = 2 ** level - 1;
  const index = fc.oneof(fc.constantFrom(0, last), fc.nat(last));
  return fc.record({ face: fc.nat(5), level: fc.constant(level), i: index, j: index }, { noNullPrototype: true });
});
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 5, numRuns });
const keyOf = ({ face, i, j }) => `${face} ${i} ${j}`;

describe('places and tiles', () => {
  test.each([
    [0, 90, 0],
    [0, -90, 1],
    [90, 0, 2],
    [-90, 0, 3],
    [0, 0, 4],
    [0, 180, 5],
  ])('%d, %d is the middle of face %d', (lat, lon, face) => {
    expect(tileAt({ lat, lon }, 0)).toEqual({
      face,
      level: 0,
      i: 0,
      j: 0,
      col: expect.closeTo(64),
      row: expect.closeTo(64),
    });
  });

  test('row 0 of face 1 is its southern edge, and column 0 its western', () => {
    const face = { face: 1, level: 0, i: 0, j: 0 };
    expect(placeOf({ ...face, col: 64, row: 0 })).toEqual({ lat: -45, lon: -90 });
    expect(placeOf({ ...face, col: 0, row: 64 })).toEqual({ lat: 0, lon: -135 });
  });

  test('a place leads to a tile and back, also at poles, face edges and the antimeridian', () => {
    holds(3000, places, fc.nat(20), (place, level) => {
      const point = tileAt(place, level);
      for (const index of [point.i, point.j]) expect(index >= 0 && index < 2 ** level).toBe(true);
      for (const sample of [point.col, point.row]) expect(sample >= 0 && sample <= 128).toBe(true);
      expect(distance(place, placeOf(point))).toBeLessThan(1e-6);
    });
  });

  test('children lie in their parent', () => {
    holds(200, tiles, (tile) => {
      expect(new Set(childrenOf(tile).map(keyOf)).size).toBe(4);
      for (const child of childrenOf(tile)) {
        expect(parentOf(child)).toEqual(tile);
        expect(tileAt(placeOf(child), tile.level)).toMatchObject(tile);
      }
    });
    expect(parentOf({ face: 3, level: 0, i: 0, j: 0 })).toBeUndefined();
  });

  test('what is no place or level is refused', () => {
    expect(() => tileAt({ lat: 91, lon: 0 }, 1)).toThrow('Latitude 91, longitude 0 is out of range');
    expect(() => tileAt({ lat: 0, lon: Number.NaN }, 1)).toThrow(RangeError);
    expect(() => tileAt({ lat: 0, lon: 0 }, 1.5)).toThrow('Level 1.5 does not exist');
  });
});

test('neighbours are mutual, and agree to the bit on where their common samples are', () => {
  holds(2000, tiles, fc.constantFrom(...EDGES), fc.nat(128), (tile, edge, nth) => {
    const other = neighbourOf(tile, edge);
    expect(other.tile).not.toEqual(tile);
    expect(neighbourOf(other.tile, other.edge)).toEqual({ tile, edge });
    expect(placeOf({ ...other.tile, ...sampleOnEdge(other.edge, nth) })).toEqual(
      placeOf({ ...tile, ...sampleOnEdge(edge, nth) }),
    );
  });
});

describe('tiles covering a box', () => {
  const boxes = fc
    .record({ a: lats, b: lats, min_lon: lons, max_lon: lons })
    .map(({ a, b, ...rest }) => ({ min_lat: Math.min(a, b), max_lat: Math.max(a, b), ...rest }))
    .filter((box) => box.max_lat - box.min_lat > 1e-3 && longitudeSpan(box) > 1e-3);
  const fraction = fc.integer({ min: 1, max: 999 }).map((n) => n / 1000);

  test('are all of them for the globe', () => {
    expect([0, 1, 3].map((level) => new Set([...tilesCovering(GLOBE, level)].map(keyOf)).size)).toEqual([6, 24, 384]);
  });

  test('hold every place in it', () => {
    holds(200, boxes, fc.nat(3), fc.array(fc.tuple(fraction, fraction), { minLength: 30 }), (box, level, points) => {
      const covering = new Set([...tilesCovering(box, level)].map(keyOf));
      for (const [east, north] of points) {
        const lat = box.min_lat + north * (box.max_lat - box.min_lat);
        expect(covering).toContain(
          keyOf(tileAt({ lat, lon: wrapLongitude(box.min_lon + east * longitudeSpan(box)) }, level)),
        );
      }
    });
  });

  test.each([
    ['across the antimeridian', { min_lat: 50, min_lon: 170, max_lat: 66, max_lon: -165 }],
    ['round a pole', { min_lat: -90, min_lon: -180, max_lat: -75, max_lon: 180 }],
    ['on a corner of the cube', { min_lat: 28, min_lon: 37, max_lat: 43, max_lon: 56 }],
  ])('are no more than have a sample in it: %s', (_, box) => {
    const samples = Array.from({ length: 129 * 129 }, (_, n) => ({ col: n % 129, row: Math.floor(n / 129) }));
    for (const tile of tilesCovering(box, 4)) {
      expect(
        samples.some((sample) => contains(box, placeOf({ ...tile, ...sample }))),
        keyOf(tile),
      ).toBe(true);
    }
  });

  test('leave out those that only touch it', () => {
    expect([...tilesCovering({ min_lat: 0, min_lon: 0, max_lat: 10, max_lon: 45 }, 1)]).toEqual([
      { face: 4, level: 1, i: 1, j: 1 },
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  areaOf,
  contains,
  distance,
  fromAnchor,
  fromWorld,
  HOME,
  isBounds,
  longitudeSpan,
  RADIUS,
  toAnchor,
  toWorld,
  wrapLongitude,
} from './sphere';

const between = (min, max) =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.integer({ min: min * 1e3, max: max * 1e3 }).map((n) => n / 1e3),
  );
const places = fc.record({ lat: between(-90, 90), lon: between(-180, 180), alt: between(-500, 30_000) });
const near = (numbers) => numbers.map((n) => expect.closeTo(n, 3));
const METRES_PER_DEGREE = (RADIUS * Math.PI) / 180;

describe('world positions', () => {
  test.each([
    [{ lat: 90, lon: 0 }, [0, 0, 0]],
    [{ lat: -90, lon: 0 }, [0, -2 * RADIUS, 0]],
    [{ lat: 0, lon: 0 }, [0, -RADIUS, RADIUS]],
    [{ lat: 0, lon: -90, alt: 250 }, [-RADIUS - 250, -RADIUS, 0]],
    [{ lat: 30, lon: 180 }, [0, -RADIUS / 2, (-RADIUS * Math.sqrt(3)) / 2]],
  ])('%o is at %o', (place, world) => expect(toWorld(place)).toEqual(near(world)));

  test('lead back to their place', () => {
    const property = fc.property(places, (place) => {
      const back = fromWorld(toWorld(place));
      expect(distance(place, back)).toBeLessThan(1e-6);
      expect(back.alt).toBeCloseTo(place.alt, 6);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('anchor offsets', () => {
  test('step north first, and east at the new latitude', () => {
    const place = fromAnchor({ lat: 0, lon: 10 }, [METRES_PER_DEGREE, 700, 60 * METRES_PER_DEGREE]);
    expect([place.lat, place.lon, place.alt]).toEqual(near([60, 12, 700]));
  });

  test('cross the antimeridian and the pole', () => {
    expect(fromAnchor({ lat: 0, lon: 179.5 }, [METRES_PER_DEGREE, 0, 0]).lon).toBeCloseTo(-179.5);
    const { lat, lon } = fromAnchor({ lat: 89, lon: 20 }, [0, 0, 3 * METRES_PER_DEGREE]);
    expect([lat, lon]).toEqual(near([88, -160]));
  });

  test('can be worked out from a place', () => {
    const property = fc.property(places, (place) => {
      expect(distance(place, fromAnchor(HOME, toAnchor(HOME, place)))).toBeLessThan(1e-3);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('distances run along the surface', () => {
  expect(distance({ lat: 0, lon: 179 }, { lat: 0, lon: -179 })).toBeCloseTo(2 * METRES_PER_DEGREE);
  expect(distance({ lat: 90, lon: 0 }, { lat: -90, lon: 0 })).toBeCloseTo(Math.PI * RADIUS);
});

test('longitudes wrap', () => {
  expect([180, -180, 181, -190, 725].map(wrapLongitude)).toEqual([180, -180, -179, 170, 5]);
});

describe('boxes', () => {
  const bering = { min_lat: 50, min_lon: 170, max_lat: 70, max_lon: -160 };
  const globe = { min_lat: -90, min_lon: -180, max_lat: 90, max_lon: 180 };

  test('may cross the antimeridian', () => {
    expect(longitudeSpan(bering)).toBe(30);
    const inside = [169, 170, 180, -180, -160, -159, 0].filter((lon) => contains(bering, { lat: 60, lon }));
    expect(inside).toEqual([170, 180, -180, -160]);
    expect(contains(bering, { lat: 71, lon: 180 })).toBe(false);
  });

  test('hold a pole under any longitude', () => {
    expect(contains({ ...bering, max_lat: 90 }, { lat: 90, lon: 0 })).toBe(true);
  });

  test('have an area', () => expect(areaOf(globe) / (4 * Math.PI * RADIUS ** 2)).toBeCloseTo(1, 12));

  test('are told from what is no box', () => {
    expect([bering, globe].every(isBounds)).toBe(true);
    const changes = [{ min_lat: 70 }, { max_lat: 91 }, { min_lon: -160 }, { max_lon: '5' }, { min_lon: Number.NaN }];
    expect([null, {}, ...changes.map((change) => ({ ...bering, ...change }))].filter(isBounds)).toEqual([]);
  });
});

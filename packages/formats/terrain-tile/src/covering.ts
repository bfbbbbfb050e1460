import {
  type Bounds,
  directionOf,
  isBounds,
  longitudeSpan,
  placeAlong,
  type Vector,
  wrapLongitude,
} from '@fl/fighters-common/sphere';
import { assertLevel, childrenOf, cubePoint, FACES, placeOf, STEPS, type Tile } from './cube';

/** Degrees, about a tenth of a millimetre, by which a tile must reach into a box to count. */
const MIN_OVERLAP = 1e-9;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const advance = (from: Vector, by: Vector, times: number): Vector => [
  from[0] + by[0] * times,
  from[1] + by[1] * times,
  from[2] + by[2] * times,
];

const sidesOf = (polygon: readonly Vector[]): [from: Vector, to: Vector][] =>
  polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length] ?? from]);

function cornersOf(tile: Tile): Vector[] {
  return [cubePoint(tile, 0, 0), cubePoint(tile, STEPS, 0), cubePoint(tile, STEPS, STEPS), cubePoint(tile, 0, STEPS)];
}

/** The part of a convex polygon on one side of a plane through the planet's centre. */
function clip(polygon: readonly Vector[], normal: Vector): Vector[] {
  return sidesOf(polygon).flatMap(([from, to]) => {
    const before = dot(from, normal);
    const after = dot(to, normal);
    const kept = before > 0 ? [from] : [];
    return before > 0 === after > 0 ? kept : [...kept, advance(from, minus(to, from), before / (before - after))];
  });
}

/** The latitudes of a polygon's corners, and of the points where a side bulges furthest towards a pole. */
function extremeLatitudes(polygon: readonly Vector[]): number[] {
  return sidesOf(polygon).flatMap(([from, to]) => {
    const side = minus(to, from);
    const turn =
      (from[1] * dot(from, side) - side[1] * dot(from, from)) / (side[1] * dot(from, side) - from[1] * dot(side, side));
    return (turn > 0 && turn < 1 ? [from, advance(from, side, turn)] : [from]).map((point) => placeAlong(point).lat);
  });
}

/** A box's longitudes as wedges of at most 90°, each given by the inward normals of its two meridians. */
function wedgesOf(bounds: Bounds, margin: number): [west: Vector, east: Vector][] {
  const span = longitudeSpan(bounds) - 2 * margin;
  const count = Math.ceil(span / 90);
  const meridian = (nth: number) => bounds.min_lon + margin + (span * nth) / count;
  return Array.from({ length: count }, (_, nth) => [
    directionOf({ lat: 0, lon: meridian(nth) + 90 }),
    directionOf({ lat: 0, lon: meridian(nth + 1) - 90 }),
  ]);
}

/** Makes the exact test of whether a tile and a box have some ground in common. */
function overlapTest(bounds: Bounds): (tile: Tile) => boolean {
  const margin = Math.min(MIN_OVERLAP, longitudeSpan(bounds) / 4, (bounds.max_lat - bounds.min_lat) / 4);
  const wedges = wedgesOf(bounds, margin);
  return (tile) => {
    const corners = cornersOf(tile);
    return wedges.some(([west, east]) => {
      const latitudes = extremeLatitudes(clip(clip(corners, west), east));
      return Math.max(...latitudes) > bounds.min_lat + margin && Math.min(...latitudes) < bounds.max_lat - margin;
    });
  };
}

/** The whole planet, as a box. */
export const GLOBE: Readonly<Bounds> = Object.freeze({ min_lat: -90, min_lon: -180, max_lat: 90, max_lon: 180 });

/**
 * The tiles of a level that overlap a box. The box may cross the antimeridian or reach a pole. Tiles are generated one
 * at a time, with nearby tiles together, so a caller can stop early.
 */
export function* tilesCovering(bounds: Bounds, level: number): Generator<Tile> {
  assertLevel(level);
  if (!isBounds(bounds)) throw new RangeError('The bounds are not a valid box of latitudes and longitudes.');
  const overlaps = overlapTest(bounds);
  const pending: Tile[] = Array.from({ length: FACES }, (_, face) => ({ face, level: 0, i: 0, j: 0 })).reverse();
  for (let tile = pending.pop(); tile; tile = pending.pop()) {
    if (!overlaps(tile)) continue;
    if (tile.level === level) yield tile;
    else pending.push(...childrenOf(tile).reverse());
  }
}

/** The westernmost and easternmost meridians of a tile; the second may be past 180. */
function meridiansOf(tile: Tile): [west: number, east: number] {
  const { lon } = placeOf(tile);
  const offsets = cornersOf(tile).flatMap((corner) =>
    corner[0] === 0 && corner[2] === 0 ? [] : [wrapLongitude(placeAlong(corner).lon - lon)],
  );
  const west = wrapLongitude(lon + Math.min(...offsets));
  return [west, west + Math.max(...offsets) - Math.min(...offsets)];
}

/** The smallest box that contains the given tiles. */
export function boundsOfTiles(tiles: readonly Tile[]): Bounds {
  const poles = tiles
    .filter(({ level }) => level === 0)
    .map((tile) => placeOf(tile).lat)
    .filter((lat) => Math.abs(lat) === 90);
  const latitudes = [...poles, ...tiles.flatMap((tile) => extremeLatitudes(cornersOf(tile)))];
  const band = {
    min_lat: latitudes.reduce((a, b) => Math.min(a, b)),
    max_lat: latitudes.reduce((a, b) => Math.max(a, b)),
  };

  // The box is all but the widest stretch of longitude that no tile is in.
  const spans = tiles.map(meridiansOf).sort(([a], [b]) => a - b);
  let reached = spans.reduce((furthest, [, east]) => Math.max(furthest, east), -180) - 360;
  let gap = { width: MIN_OVERLAP, min_lon: -180, max_lon: 180 };
  for (const [west, east] of poles.length > 0 ? [] : spans) {
    if (west - reached > gap.width) gap = { width: west - reached, min_lon: west, max_lon: wrapLongitude(reached) };
    reached = Math.max(reached, east);
  }
  return { ...band, min_lon: gap.min_lon, max_lon: gap.max_lon };
}

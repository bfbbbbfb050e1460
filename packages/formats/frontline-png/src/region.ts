import {
  type Bounds,
  contains,
  distance,
  isBounds,
  type LatLon,
  longitudeSpan,
  RADIUS,
  wrapLongitude,
} from '@fl/fighters-common/sphere';
import { centreOf, type Grid, type Pixel, pixelAt } from './grid';

/**
 * A part of a raster: the pixels whose centres are inside the shape. A circle always includes the pixel at its centre,
 * and a line is at least one pixel wide. The edges of lines and polygons are straight on the theater's map.
 */
export type Region =
  | { shape: 'all' }
  /** A rectangle of pixels, with both corners. */
  | { shape: 'pixels'; from: Pixel; to: Pixel }
  | { shape: 'box'; bounds: Bounds }
  | { shape: 'circle'; centre: LatLon; radiusKm: number }
  | { shape: 'line'; points: readonly LatLon[]; widthKm?: number | undefined }
  | { shape: 'polygon'; points: readonly LatLon[] };

/** Degrees east of the theater's middle, and degrees north. */
type Point = readonly [east: number, north: number];
type Segment = readonly [from: Point, to: Point];

const KM_A_DEGREE = (RADIUS * Math.PI) / 180_000;
/** Half a pixel, and enough more that a line along the border of two pixels is not lost to rounding. */
const HALF_PIXEL = 0.5 + 1e-9;

function assertPlaces(places: readonly LatLon[], least: number, shape: string): void {
  if (places.length < least)
    throw new RangeError(`A ${shape} needs at least ${least} points, but has ${places.length}.`);
  for (const { lat, lon } of places) {
    if (Math.abs(lat) <= 90 && Math.abs(lon) <= 360) continue;
    throw new RangeError(`Latitude ${lat}, longitude ${lon} is out of range. Write the latitude first.`);
  }
}

function assertLength(km: number, name: string): void {
  if (!(km >= 0)) throw new RangeError(`A ${name} must be 0 km or more, not ${km}.`);
}

function pointOf({ lat, lon }: LatLon, bounds: Bounds): Point {
  return [wrapLongitude(lon - bounds.min_lon - longitudeSpan(bounds) / 2), lat];
}

/** The segments from each place to the next. */
function segmentsOf(places: readonly LatLon[], bounds: Bounds): Segment[] {
  const points = places.map((place) => pointOf(place, bounds));
  return points.slice(1).map((to, index) => [points[index] as Point, to]);
}

/** From a point to a segment, where a degree east and a degree north have the lengths of `scale`. */
function distanceTo([from, to]: Segment, point: Point, scale: Point): number {
  const startX = (from[0] - point[0]) * scale[0];
  const startY = (from[1] - point[1]) * scale[1];
  const stepX = (to[0] - from[0]) * scale[0];
  const stepY = (to[1] - from[1]) * scale[1];
  const nearest = -(startX * stepX + startY * stepY) / (stepX ** 2 + stepY ** 2 || 1);
  const share = Math.min(1, Math.max(0, nearest));
  return Math.hypot(startX + share * stepX, startY + share * stepY);
}

/** A point is inside if a ray to the east crosses an odd number of edges. */
function encloses(edges: readonly Segment[], [east, north]: Point): boolean {
  const crossed = edges.filter(([from, to]) => {
    if (from[1] > north === to[1] > north) return false;
    return east < from[0] + ((north - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
  });
  return crossed.length % 2 === 1;
}

function testOnMap(
  region: Exclude<Region, { shape: 'all' | 'pixels' }>,
  grid: Grid,
  bounds: Bounds,
): (centre: LatLon, pixel: Pixel) => boolean {
  switch (region.shape) {
    case 'box':
      if (!isBounds(region.bounds))
        throw new RangeError('The box is not valid. Its edges must be in range, and its area must be above zero.');
      return (centre) => contains(region.bounds, centre);
    case 'circle': {
      assertPlaces([region.centre], 1, 'circle');
      assertLength(region.radiusKm, 'radius');
      const middle = pixelAt(grid, bounds, region.centre);
      return (centre, { col, row }) =>
        (col === middle?.col && row === middle.row) || distance(centre, region.centre) <= 1000 * region.radiusKm;
    }
    case 'line': {
      const { points, widthKm = 0 } = region;
      assertPlaces(points, 2, 'line');
      assertLength(widthKm, 'width');
      const segments = segmentsOf(points, bounds);
      const inPixels: Point = [grid.cols / longitudeSpan(bounds), grid.rows / (bounds.max_lat - bounds.min_lat)];
      return (centre) => {
        const point = pointOf(centre, bounds);
        const inKm: Point = [KM_A_DEGREE * Math.cos((centre.lat * Math.PI) / 180), KM_A_DEGREE];
        return segments.some(
          (segment) =>
            distanceTo(segment, point, inPixels) <= HALF_PIXEL || distanceTo(segment, point, inKm) <= widthKm / 2,
        );
      };
    }
    case 'polygon': {
      assertPlaces(region.points, 3, 'polygon');
      const edges = segmentsOf([...region.points, ...region.points.slice(0, 1)], bounds);
      return (centre) => encloses(edges, pointOf(centre, bounds));
    }
  }
}

/** Whether each pixel is in a region. Throws a `RangeError` for a malformed one, and for one in degrees without `bounds`. */
export function regionTest(region: Region, grid: Grid, bounds: Bounds | undefined): (pixel: Pixel) => boolean {
  if (region.shape === 'all') return () => true;
  if (region.shape === 'pixels') {
    const { from, to } = region;
    const isBetween = (at: number, one: number, other: number) =>
      at >= Math.min(one, other) && at <= Math.max(one, other);
    return ({ col, row }) => isBetween(col, from.col, to.col) && isBetween(row, from.row, to.row);
  }
  if (!isBounds(bounds))
    throw new RangeError(`A ${region.shape} is given in degrees, so it needs the theater's bounds.`);
  const isInside = testOnMap(region, grid, bounds);
  return (pixel) => isInside(centreOf(grid, bounds, pixel), pixel);
}

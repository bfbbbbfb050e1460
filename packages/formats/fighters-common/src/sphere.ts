/** A place on the planet, in degrees. */
export interface LatLon {
  lat: number;
  lon: number;
}

/** A place with its altitude in metres above sea level. */
export interface LatLonAlt extends LatLon {
  alt: number;
}

/** Metres along x, y and z. The world's origin is the north pole, and y points away from the planet there. */
export type Vector = readonly [x: number, y: number, z: number];

/** A box in degrees, as a theater writes it. It crosses the antimeridian when `min_lon` is above `max_lon`. */
export interface Bounds {
  min_lat: number;
  min_lon: number;
  max_lat: number;
  max_lon: number;
}

/** The planet's radius in metres. */
export const RADIUS = 6_371_000;

/** The place that a mission's `anchor: home` stands for. */
export const HOME: Readonly<LatLon> = Object.freeze({ lat: 36.24917, lon: -114.99611 });

const DEGREE = Math.PI / 180;

/** Wraps a longitude into the range -180 to 180. A longitude that is already in range is returned unchanged. */
export function wrapLongitude(lon: number): number {
  return Math.abs(lon) <= 180 ? lon : lon - 360 * Math.round(lon / 360);
}

/** The unit vector from the planet's centre to a place. */
export function directionOf({ lat, lon }: LatLon): Vector {
  const ring = Math.cos(lat * DEGREE);
  return [ring * Math.sin(lon * DEGREE), Math.sin(lat * DEGREE), ring * Math.cos(lon * DEGREE)];
}

/** The place that a vector of any length points at from the planet's centre. */
export function placeAlong([x = Number.NaN, y = Number.NaN, z = Number.NaN]: Vector | readonly number[]): LatLon {
  return { lat: Math.atan2(y, Math.sqrt(x * x + z * z)) / DEGREE, lon: Math.atan2(x, z) / DEGREE };
}

/** The world position of a place; at sea level unless it has an altitude. */
export function toWorld(place: LatLon & { alt?: number | undefined }): Vector {
  const [x, y, z] = directionOf(place);
  const reach = RADIUS + (place.alt ?? 0);
  return [reach * x, reach * y - RADIUS, reach * z];
}

/** The place and altitude of a world position. */
export function fromWorld([x = Number.NaN, y = Number.NaN, z = Number.NaN]: Vector | readonly number[]): LatLonAlt {
  return { ...placeAlong([x, y + RADIUS, z]), alt: Math.hypot(x, y + RADIUS, z) - RADIUS };
}

/** Converts a mission's `pos`, in metres `[east, altitude, north]` from an anchor, to a place. */
export function fromAnchor(
  anchor: LatLon,
  [east = Number.NaN, alt = Number.NaN, north = Number.NaN]: Vector | readonly number[],
): LatLonAlt {
  const lat = anchor.lat + north / RADIUS / DEGREE;
  // The game scales the step east by the latitude that it arrives at, not by the anchor's.
  const lon = anchor.lon + east / (RADIUS * Math.cos(lat * DEGREE)) / DEGREE;
  if (Math.abs(lat) <= 90) return { lat, lon: wrapLongitude(lon), alt };
  return { ...placeAlong(directionOf({ lat, lon })), alt };
}

/** Converts a place to a `pos`, in metres `[east, altitude, north]` from an anchor. Takes the shorter way round. */
export function toAnchor(anchor: LatLon, place: LatLon & { alt?: number | undefined }): Vector {
  const east = wrapLongitude(place.lon - anchor.lon) * DEGREE * RADIUS * Math.cos(place.lat * DEGREE);
  return [east, place.alt ?? 0, (place.lat - anchor.lat) * DEGREE * RADIUS];
}

/**
 * The distance in metres between two places, along the surface at sea level.
 *
 * @example
 * ```js
 * import { distance } from '@fl/fighters-common/sphere';
 *
 * console.log(Math.round(distance({ lat: 36, lon: -115 }, { lat: 37, lon: -115 })));
 * // → 111195
 * ```
 */
export function distance(from: LatLon, to: LatLon): number {
  const [ax, ay, az] = directionOf(from);
  const [bx, by, bz] = directionOf(to);
  return 2 * RADIUS * Math.atan2(Math.hypot(ax - bx, ay - by, az - bz), Math.hypot(ax + bx, ay + by, az + bz));
}

/** How many degrees of longitude a box spans. */
export function longitudeSpan({ min_lon, max_lon }: Bounds): number {
  return max_lon - min_lon + (min_lon > max_lon ? 360 : 0);
}

/** How many degrees east of a box's western edge a meridian is, from 0 up to 360. */
export function degreesEast({ min_lon }: Bounds, lon: number): number {
  const east = (lon - min_lon) % 360;
  return east < 0 ? east + 360 : east;
}

/** Whether a place is in a box or on its edge. */
export function contains(bounds: Bounds, { lat, lon }: LatLon): boolean {
  if (!(lat >= bounds.min_lat && lat <= bounds.max_lat)) return false;
  // Every meridian meets at a pole.
  return Math.abs(lat) === 90 || degreesEast(bounds, lon) <= longitudeSpan(bounds);
}

/** A box's area in square metres. */
export function areaOf(bounds: Bounds): number {
  const height = Math.sin(bounds.max_lat * DEGREE) - Math.sin(bounds.min_lat * DEGREE);
  return RADIUS ** 2 * height * longitudeSpan(bounds) * DEGREE;
}

/** Whether a value is a valid box: within the ranges of latitude and longitude, and with an area above zero. */
export function isBounds(value: unknown): value is Bounds {
  if (typeof value !== 'object' || value === null) return false;
  const box = value as Bounds;
  const isWithin = (degrees: unknown, limit: number) => typeof degrees === 'number' && Math.abs(degrees) <= limit;
  const isOnPlanet =
    isWithin(box.min_lat, 90) && isWithin(box.max_lat, 90) && isWithin(box.min_lon, 180) && isWithin(box.max_lon, 180);
  return isOnPlanet && box.min_lat < box.max_lat && longitudeSpan(box) > 0;
}

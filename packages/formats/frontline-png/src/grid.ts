import {
  areaOf,
  type Bounds,
  contains,
  degreesEast,
  fromWorld,
  type LatLon,
  longitudeSpan,
  RADIUS,
  toWorld,
  type Vector,
  wrapLongitude,
} from '@fl/fighters-common/sphere';
import { type Control, controlOf } from './control';

/** A raster's size, as a campaign's `frontline_grid` gives it. */
export interface Grid {
  cols: number;
  rows: number;
}

/** A frontline as the game sees it: one grey value a pixel, row by row from the north-west. */
export interface ResolvedFrontline extends Grid {
  pixels: Uint8Array;
}

/** Columns count eastward and rows southward, from 0. */
export interface Pixel {
  col: number;
  row: number;
}

/** How much there is of each kind of ground. */
export interface Areas {
  sides: [number, number];
  contested: number;
  unclaimed: number;
}

/** The centre of a pixel, as a place and as a world position at sea level. */
export function centreOf({ cols, rows }: Grid, bounds: Bounds, { col, row }: Pixel): LatLon & { world: Vector } {
  const lat = bounds.max_lat - ((row + 0.5) * (bounds.max_lat - bounds.min_lat)) / rows;
  const lon = wrapLongitude(bounds.min_lon + ((col + 0.5) * longitudeSpan(bounds)) / cols);
  return { lat, lon, world: toWorld({ lat, lon }) };
}

/** The pixel over a place or a world position; `undefined` outside the theater. */
export function pixelAt(
  { cols, rows }: Grid,
  bounds: Bounds,
  where: LatLon | Vector | readonly number[],
): Pixel | undefined {
  const place = 'lat' in where ? where : fromWorld(where);
  if (cols * rows === 0 || !contains(bounds, place)) return undefined;
  const index = (share: number, count: number) => Math.min(count - 1, Math.floor(share * count));
  return {
    col: index(degreesEast(bounds, place.lon) / longitudeSpan(bounds), cols),
    row: index((bounds.max_lat - place.lat) / (bounds.max_lat - bounds.min_lat), rows),
  };
}

/** Who holds a place or a world position; `undefined` outside the theater. */
export function controlAt(
  frontline: ResolvedFrontline,
  bounds: Bounds,
  where: LatLon | Vector | readonly number[],
): Control | undefined {
  const pixel = pixelAt(frontline, bounds, where);
  return pixel && controlOf(frontline.pixels[pixel.row * frontline.cols + pixel.col] ?? 0);
}

/** Kilometres across a pixel in the middle of the theater. */
export function pixelSize({ cols, rows }: Grid, bounds: Bounds): { eastWest: number; northSouth: number } {
  const degree = Math.PI / 180;
  const narrowing = Math.cos(((bounds.min_lat + bounds.max_lat) / 2) * degree);
  const km = (degrees: number) => (degrees * degree * RADIUS) / 1000;
  return {
    eastWest: km(longitudeSpan(bounds) * narrowing) / cols,
    northSouth: km(bounds.max_lat - bounds.min_lat) / rows,
  };
}

const CONTROLS = Array.from({ length: 256 }, (_, grey) => controlOf(grey));

/** Sums the pixels of each kind, weighted by row. */
export function tally({ cols, rows, pixels }: ResolvedFrontline, weightOf: (row: number) => number = () => 1): Areas {
  const areas: Areas = { sides: [0, 0], contested: 0, unclaimed: 0 };
  for (let row = 0; row < rows; row++) {
    const weight = weightOf(row);
    for (const grey of pixels.subarray(row * cols, (row + 1) * cols)) {
      const control = CONTROLS[grey] as Control;
      if (control.state === 'held') areas.sides[control.side] += weight;
      else areas[control.state] += weight;
    }
  }
  return areas;
}

/** Square kilometres of each kind of ground. Pixels nearer a pole count for less. */
export function areasOf(frontline: ResolvedFrontline, bounds: Bounds): Areas {
  const latitude = (row: number) => bounds.max_lat - (row * (bounds.max_lat - bounds.min_lat)) / frontline.rows;
  return tally(
    frontline,
    (row) => areaOf({ ...bounds, min_lat: latitude(row + 1), max_lat: latitude(row) }) / frontline.cols / 1e6,
  );
}

import { linearScale, type Scale } from './scale';

/** Across, then up or down. */
export type Point = readonly [x: number, y: number];

/** A rectangle on the canvas, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The extent of a map, in its own units. */
export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Maps a map's coordinates to the canvas. The scales span the whole box, so they suit `axes`. */
export interface Projection {
  x: Scale;
  y: Scale;
  /** Pixels for one unit of the map. */
  scale: number;
  point(point: Point): Point;
}

/** The extent of the finite points; all zeros when there are none. */
export function boundsOf(points: Iterable<Point>): Bounds {
  let bounds: Bounds | undefined;
  for (const [x, y] of points) {
    if (!Number.isFinite(x) || !Number.isFinite(y)) continue;
    bounds ??= { minX: x, minY: y, maxX: x, maxY: y };
    bounds.minX = Math.min(bounds.minX, x);
    bounds.minY = Math.min(bounds.minY, y);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.maxY = Math.max(bounds.maxY, y);
  }
  return bounds ?? { minX: 0, minY: 0, maxX: 0, maxY: 0 };
}

/** Centres a map in a box, as large as fits inside `padding` without stretching. Its y points up unless `yDown`. */
export function fitBounds(
  { minX, minY, maxX, maxY }: Bounds,
  box: Box,
  { padding = 0, yDown = false }: { padding?: number; yDown?: boolean } = {},
): Projection {
  const fit = (pixels: number, units: number) => Math.max(1, pixels - 2 * padding) / units;
  const largest = Math.min(fit(box.width, maxX - minX), fit(box.height, maxY - minY));
  const scale = Number.isFinite(largest) && largest > 0 ? largest : 1;
  const around = (middle: number, pixels: number) =>
    [middle - pixels / scale / 2, middle + pixels / scale / 2] as const;
  const bottom = box.y + box.height;
  const x = linearScale(around((minX + maxX) / 2, box.width), [box.x, box.x + box.width]);
  const y = linearScale(around((minY + maxY) / 2, box.height), yDown ? [box.y, bottom] : [bottom, box.y]);
  return { x, y, scale, point: (point) => [x(point[0]), y(point[1])] };
}

import { show } from '@fl/core/format';
import { directionOf, type LatLon, placeAlong, type Vector } from '@fl/fighters-common/sphere';

/** A tile's address: one of the cube's six faces, a depth in its quadtree, and a column and row at that depth. */
export interface Tile {
  face: number;
  level: number;
  i: number;
  j: number;
}

/** A point in a tile. `col` and `row` run from 0 to 128, and are whole at a sample. */
export interface TilePoint extends Tile {
  col: number;
  row: number;
}

/** A side of a tile's image: `top` is row 0 and `left` is column 0. Which way is north depends on the face. */
export type Edge = 'top' | 'bottom' | 'left' | 'right';

/** Samples along each side of a tile. */
export const TILE_SIZE = 129;

/** Steps between those samples. The last sample is the first of the next tile. */
export const STEPS = TILE_SIZE - 1;

export const FACES = 6;

/** A tile this deep is a centimetre wide, and its indices still fit 32-bit arithmetic. */
export const MAX_LEVEL = 30;

export const EDGES: readonly Edge[] = ['top', 'bottom', 'left', 'right'];

type Axis = 0 | 1 | 2;

/** For each face, the axis that it looks along, and those that its columns and its rows advance along. */
const AXES = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 2, 0],
  [1, 0, 2],
  [2, 0, 1],
  [2, 1, 0],
] as const;

function axesOf(face: number): readonly [out: Axis, across: Axis, down: Axis] {
  const axes = AXES[face];
  if (!axes) throw new RangeError(`Face ${show(face)} does not exist. Faces are 0 to 5.`);
  return axes;
}

const faceLooking = (axis: Axis, isPositive: boolean): number => 2 * axis + (isPositive ? 0 : 1);

export function assertLevel(level: number): void {
  if (!Number.isInteger(level) || level < 0 || level > MAX_LEVEL) {
    throw new RangeError(`Level ${show(level)} does not exist. Levels are whole numbers from 0 to ${MAX_LEVEL}.`);
  }
}

/** Where on the cube a fraction of the way across a face is. Equal steps make equal angles. */
function warp(fraction: number): number {
  // The tangent of 45° is not quite 1 in floating point, and two faces must agree on their common edge to the bit.
  if (fraction === 0) return -1;
  if (fraction === 1) return 1;
  return Math.tan(((2 * fraction - 1) * Math.PI) / 4);
}

const unwarp = (onCube: number): number => 0.5 + (2 / Math.PI) * Math.atan(onCube);

function onFace(face: number, across: number, down: number): Vector {
  const axes = axesOf(face);
  const point: [number, number, number] = [0, 0, 0];
  point[axes[0]] = face % 2 === 0 ? 1 : -1;
  point[axes[1]] = across;
  point[axes[2]] = down;
  return point;
}

const position = (level: number, index: number, sample: number): number =>
  warp((index + sample / STEPS) / (1 << level));

/** A point of a tile on the cube of side 2. Every tile that has the point gives exactly the same vector. */
export function cubePoint({ face, level, i, j }: Tile, col: number, row: number): Vector {
  return onFace(face, position(level, i, col), position(level, j, row));
}

/** The places of a tile's samples in reading order, or of another number across that also runs from edge to edge. */
export function placesOf({ face, level, i, j }: Tile, size = TILE_SIZE): LatLon[] {
  const along = (index: number) =>
    Array.from({ length: size }, (_, sample) => position(level, index, (sample * STEPS) / (size - 1)));
  const columns = along(i);
  const places: LatLon[] = [];
  for (const down of along(j)) for (const across of columns) places.push(placeAlong(onFace(face, across, down)));
  return places;
}

/**
 * The tile of a level that contains a place, and the position of the place in that tile.
 *
 * @example
 * ```js
 * import { tileAt, tilePath } from '@fl/terrain-tile';
 *
 * console.log(tilePath(tileAt({ lat: 36.2362, lon: -115.0343 }, 10)));
 * // → terrain/world/f1/l10/tile_227_955.png
 * ```
 */
export function tileAt(place: LatLon, level: number): TilePoint {
  assertLevel(level);
  if (!(Math.abs(place.lat) <= 90 && Number.isFinite(place.lon))) {
    throw new RangeError(`Latitude ${show(place.lat)}, longitude ${show(place.lon)} is out of range.`);
  }
  const direction = directionOf(place);
  const x = Math.abs(direction[0]);
  const y = Math.abs(direction[1]);
  const largest = Math.max(x, y, Math.abs(direction[2]));
  let out: Axis = 2;
  if (x === largest) out = 0;
  else if (y === largest) out = 1;
  const face = faceLooking(out, direction[out] > 0);
  const axes = axesOf(face);
  const count = 1 << level;
  const across = unwarp(direction[axes[1]] / largest) * count;
  const down = unwarp(direction[axes[2]] / largest) * count;
  const i = Math.min(Math.floor(across), count - 1);
  const j = Math.min(Math.floor(down), count - 1);
  return { face, level, i, j, col: (across - i) * STEPS, row: (down - j) * STEPS };
}

/** The place of a point in a tile; of its centre when `col` and `row` are left out. */
export function placeOf(point: Tile & Partial<TilePoint>): LatLon {
  return placeAlong(cubePoint(point, point.col ?? STEPS / 2, point.row ?? STEPS / 2));
}

/** The tile one level up. `undefined` for a tile of level 0. */
export function parentOf({ face, level, i, j }: Tile): Tile | undefined {
  return level === 0 ? undefined : { face, level: level - 1, i: i >> 1, j: j >> 1 };
}

/** The four tiles one level down, in reading order. */
export function childrenOf({ face, level, i, j }: Tile): Tile[] {
  return [0, 1, 2, 3].map((quarter) => ({
    face,
    level: level + 1,
    i: 2 * i + (quarter & 1),
    j: 2 * j + (quarter >> 1),
  }));
}

/** The tile across an edge, and which of its own edges that is. Both run the same way, even across faces. */
export function neighbourOf({ face, level, i, j }: Tile, edge: Edge): { tile: Tile; edge: Edge } {
  const last = 2 ** level - 1;
  const isSideways = edge === 'left' || edge === 'right';
  const step = edge === 'right' || edge === 'bottom' ? 1 : -1;
  const next = (isSideways ? i : j) + step;
  const kept = isSideways ? j : i;
  const arrive = (target: number, sideways: boolean, index: number, atEnd: boolean): { tile: Tile; edge: Edge } =>
    sideways
      ? { tile: { face: target, level, i: index, j: kept }, edge: atEnd ? 'right' : 'left' }
      : { tile: { face: target, level, i: kept, j: index }, edge: atEnd ? 'bottom' : 'top' };
  if (next >= 0 && next <= last) return arrive(face, isSideways, next, step < 0);

  // Over the cube's edge, the axis of travel becomes the one looked along, and the other way round.
  const [out, across, down] = axesOf(face);
  const nextFace = faceLooking(isSideways ? across : down, step > 0);
  const atEnd = face % 2 === 0;
  return arrive(nextFace, axesOf(nextFace)[1] === out, atEnd ? last : 0, atEnd);
}

/** The column and row of the nth sample along an edge. */
export function sampleOnEdge(edge: Edge, nth: number): { col: number; row: number } {
  if (edge === 'top' || edge === 'bottom') return { col: nth, row: edge === 'top' ? 0 : STEPS };
  return { col: edge === 'left' ? 0 : STEPS, row: nth };
}

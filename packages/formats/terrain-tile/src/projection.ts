import type { Document } from '@fl/core';
import { addToGroup } from '@fl/core/internal';
import { type Bounds, longitudeSpan, RADIUS } from '@fl/fighters-common/sphere';
import type { PngImage } from '@fl/png';
import { boundsOfTiles } from './covering';
import { STEPS, TILE_SIZE, type Tile, tileAt } from './cube';
import { exists, intendedTile } from './paths';
import { tileSamples } from './samples';

/** Tiles resampled to one grid, north up where their paths say where they are. */
export interface Projected {
  width: number;
  height: number;
  /** NaN where there is no usable tile. */
  values: Float32Array;
  bounds: Bounds | undefined;
  /** The addresses of the tiles that had one. */
  tiles: Tile[];
  /** The size of a pixel on the ground; a guess for a tile without an address. */
  metresPerPixel: number;
}

type Read = (samples: ArrayLike<number>, point: { col: number; row: number }) => number;

const MOST_PIXELS = 720;
const METRES_PER_DEGREE = (RADIUS * Math.PI) / 180;

const keyOf = ({ face, i, j }: Tile, up = 0): string => `${face} ${i >> up} ${j >> up}`;

function asStored(document: Document<PngImage> | undefined, read: Read): Projected {
  const samples = document && tileSamples(document);
  const values = Float32Array.from({ length: TILE_SIZE ** 2 }, (_, at) =>
    samples ? read(samples, { col: at % TILE_SIZE, row: Math.floor(at / TILE_SIZE) }) : Number.NaN,
  );
  return { width: TILE_SIZE, height: TILE_SIZE, values, bounds: undefined, tiles: [], metresPerPixel: 100 };
}

/** Takes each pixel from the deepest usable tile under it. One tile is decoded at a time, and only if it shows. */
export function project(documents: readonly Document<PngImage>[], read: Read): Projected {
  const byLevel = new Map<number, Map<string, Document<PngImage>>>();
  const tiles = documents.flatMap((document) => {
    const tile = intendedTile(document.path);
    if (!tile || !exists(tile)) return [];
    byLevel.set(tile.level, (byLevel.get(tile.level) ?? new Map()).set(keyOf(tile), document));
    return [tile];
  });
  const levels = [...byLevel.keys()].sort((a, b) => b - a);
  const [deepest] = levels;
  if (deepest === undefined) return asStored(documents[0], read);

  const bounds = boundsOfTiles(tiles);
  const lonSpan = longitudeSpan(bounds);
  const latSpan = bounds.max_lat - bounds.min_lat;
  const across = lonSpan * Math.cos(((bounds.min_lat + bounds.max_lat) / 2) * (Math.PI / 180));
  const halfSample = 45 / STEPS / 2 ** deepest;
  const degreesPerPixel = Math.max(halfSample, Math.max(across, latSpan) / MOST_PIXELS);
  const width = Math.ceil(across / degreesPerPixel);
  const height = Math.ceil(latSpan / degreesPerPixel);
  const values = new Float32Array(width * height).fill(Number.NaN);
  const pointAt = (pixel: number, level: number) => {
    const lat = bounds.max_lat - ((Math.floor(pixel / width) + 0.5) * latSpan) / height;
    return tileAt({ lat, lon: bounds.min_lon + (((pixel % width) + 0.5) * lonSpan) / width }, level);
  };

  const cells = new Map<string, { tile: Tile; pixels: number[] }>();
  for (let pixel = 0; pixel < values.length; pixel++) {
    const tile = pointAt(pixel, deepest);
    const key = keyOf(tile);
    const cell = cells.get(key);
    if (cell) cell.pixels.push(pixel);
    else cells.set(key, { tile, pixels: [pixel] });
  }
  for (const level of levels) {
    const shown = new Map<Document<PngImage>, string[]>();
    for (const [key, { tile }] of cells) {
      const document = byLevel.get(level)?.get(keyOf(tile, deepest - level));
      if (document) addToGroup(shown, document, key);
    }
    for (const [document, keys] of shown) {
      const samples = tileSamples(document);
      if (!samples) continue;
      for (const key of keys) {
        for (const pixel of cells.get(key)?.pixels ?? []) values[pixel] = read(samples, pointAt(pixel, level));
        cells.delete(key);
      }
    }
  }
  return { width, height, values, bounds, tiles, metresPerPixel: degreesPerPixel * METRES_PER_DEGREE };
}

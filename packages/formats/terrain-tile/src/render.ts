import type { Document } from '@fl/core';
import { longitudeSpan } from '@fl/fighters-common/sphere';
import { encodePng, type PngImage } from '@fl/png';
import { type LegendEntry, linearScale, mixColors, rasterMap } from '@fl/svg';
import { LAND_COVER_CLASSES } from './classes';
import { TILE_SIZE } from './cube';
import { heightIn } from './heights';
import { type Projected, project } from './projection';

const LAND = ['#6f9f62', '#b9c57f', '#e3cf94', '#c39a6b', '#a58779', '#f5f2ee'];
const SEA = ['#2b5a8c', '#a9cfe8'];
const INVALID_COLOR = '#ff00ff';
const CLASS_COLORS: Readonly<Record<number, string>> = {
  0: '#30343a',
  10: '#2c6b38',
  20: '#b5a642',
  30: '#b8d97a',
  40: '#e8b86d',
  50: '#c8453b',
  60: '#d3c7b2',
  70: '#ffffff',
  80: '#3677bd',
  90: '#4fb0a8',
  95: '#14907a',
  100: '#c9b8dc',
};

/** Tiles as an image, and the values that its pixels stand for. */
export interface Drawing {
  map: Projected;
  rgba: Uint8Array;
  subtitle: string;
  smooth: boolean;
  legend: LegendEntry[];
}

function along(ramp: readonly string[], share: number): string {
  const at = Math.min(1, share || 0) * (ramp.length - 1);
  return mixColors(ramp[Math.floor(at)] ?? INVALID_COLOR, ramp[Math.ceil(at)] ?? INVALID_COLOR, at % 1);
}

/** How much light each pixel gets from the top left; 1 on level ground. */
function lighting({ width, values, metresPerPixel }: Projected): (pixel: number) => number {
  // Slopes flatten as pixels grow, so a wide view is exaggerated more.
  const exaggeration = Math.max(1.5, Math.sqrt(metresPerPixel / 40));
  const rise = (from: number, to: number) => (values[to] ?? Number.NaN) - (values[from] ?? 0) || 0;
  const slope = (pixel: number, before: number, after: number) =>
    (exaggeration * (rise(pixel, after) - rise(pixel, before))) / (2 * metresPerPixel);
  return (pixel) => {
    const col = pixel % width;
    const east = slope(pixel, col > 0 ? pixel - 1 : pixel, col < width - 1 ? pixel + 1 : pixel);
    const south = slope(pixel, pixel - width, pixel + width);
    return 0.35 + 0.65 * Math.max(0, (1 + (east + south) * Math.SQRT1_2) / Math.sqrt(1 + east ** 2 + south ** 2));
  };
}

function colored(
  { values }: Projected,
  colorOf: (value: number) => string,
  lightOf: (pixel: number) => number,
): Uint8Array {
  const rgba = new Uint8ClampedArray(4 * values.length);
  const known = new Map<number, number>();
  values.forEach((value, pixel) => {
    if (Number.isNaN(value)) return;
    const whole = Math.round(value);
    const color = known.get(whole) ?? Number.parseInt(colorOf(whole).slice(1), 16);
    known.set(whole, color);
    const light = lightOf(pixel);
    rgba.set([(color >> 16) * light, ((color >> 8) & 255) * light, (color & 255) * light, 255], 4 * pixel);
  });
  return new Uint8Array(rgba.buffer);
}

function describe({ tiles, values }: Projected): string {
  if (values.every(Number.isNaN)) return 'No tile can be read. Run fl check to see why.';
  const [first] = tiles;
  if (!first) return 'Shown as stored, since the path does not say where the tile is.';
  if (tiles.length === 1) return `Face ${first.face}, level ${first.level}, tile ${first.i}, ${first.j}.`;
  const levels = [...new Set(tiles.map(({ level }) => level))].sort((a, b) => a - b);
  return `${tiles.length.toLocaleString('en')} tiles of ${levels.length > 1 ? `levels ${levels[0]} to` : 'level'} ${levels.at(-1)}.`;
}

function frame(title: string, { map, rgba, ...rest }: Drawing): string {
  const { width, height, bounds } = map;
  const parts = { ...rest, title, image: encodePng({ width, height, colorType: 'rgba', samples: rgba }) };
  if (!bounds)
    return rasterMap({ ...parts, unit: 'pixels', bounds: { minX: 0, minY: 0, maxX: TILE_SIZE, maxY: TILE_SIZE } });
  const { min_lon: minX, min_lat: minY, max_lat: maxY } = bounds;
  return rasterMap({ ...parts, unit: 'degrees', bounds: { minX, minY, maxX: minX + longitudeSpan(bounds), maxY } });
}

const nameOf = ({ path }: Document<PngImage>): string => path.split(/[\\/]/).at(-1) ?? '';

/** Height tiles as shaded relief. The values are metres. */
export function drawRelief(documents: readonly Document<PngImage>[]): Drawing {
  const map = project(documents, heightIn);
  const heights = map.values.filter((value) => !Number.isNaN(value)).map(Math.round);
  const low = heights.reduce((a, b) => Math.min(a, b), heights[0] ?? 0);
  const high = heights.reduce((a, b) => Math.max(a, b), low);
  const shore = Math.max(0, low);
  const colorOf = (metres: number) =>
    metres < 0 ? along(SEA, 1 - metres / low) : along(LAND, (metres - shore) / (high - shore));
  const steps = heights.length > 0 ? linearScale([low, high], [0, 1]).ticks(6).filter(Number.isInteger) : [];
  return {
    map,
    subtitle: describe(map) + (heights.length > 0 ? ` Heights shown: ${low} to ${high} m.` : ''),
    rgba: colored(map, colorOf, lighting(map)),
    smooth: true,
    legend: steps.map((metres) => ({ label: `${metres} m`, color: colorOf(metres) })),
  };
}

/** A tile of land cover. The values are its classes. */
export function drawLandCover(document: Document<PngImage>): Drawing {
  const map = project(
    [document],
    (samples, { col, row }) => samples[Math.round(row) * TILE_SIZE + Math.round(col)] ?? 0,
  );
  const present = [...new Set(map.values)].filter((code) => !Number.isNaN(code)).sort((a, b) => a - b);
  const colorOf = (code: number) => CLASS_COLORS[code] ?? INVALID_COLOR;
  const labelled = new Map(present.map((code) => [LAND_COVER_CLASSES.get(code) ?? 'not a class', colorOf(code)]));
  return {
    map,
    subtitle: describe(map),
    rgba: colored(map, colorOf, () => 1),
    smooth: false,
    legend: [...labelled].map(([label, color]) => ({ label, color })),
  };
}

/** An SVG map of height tiles as shaded relief, north up. Each document's `path` says where it lies. */
export function renderTerrain(
  documents: readonly Document<PngImage>[],
  options: { title?: string | undefined } = {},
): string {
  const { title = (documents.length === 1 && documents[0] && nameOf(documents[0])) || 'Terrain' } = options;
  return frame(title, drawRelief(documents));
}

export function renderLandCover(document: Document<PngImage>): string {
  return frame(nameOf(document) || 'Land cover', drawLandCover(document));
}

import { FACES, MAX_LEVEL, type Tile } from './cube';

/** The three files that a tile can have. Only `height` is required. */
export type Layer = 'height' | 'land-cover' | 'satellite';

/** What a tile's path says. */
export interface TileFile extends Tile {
  /** The terrain's id: `world`, unless a theater names another. */
  terrain: string;
  layer: Layer;
}

export const DEFAULT_TERRAIN = 'world';

const SUFFIXES: Readonly<Record<Layer, string>> = { height: '.png', 'land-cover': '_lc.png', satellite: '_sat.ktx2' };
const LAYERS = Object.keys(SUFFIXES) as Layer[];

const TILE_PATH = /(?:^|\/)(?:([^/]+)\/)?f(\d+)\/l(\d+)\/tile_(-?\d+)_(-?\d+)(\.png|_lc\.png|_sat\.ktx2)$/i;

/** Where a tile's file belongs in a pack: by default its heights, in the terrain `world`. */
export function tilePath({
  terrain = DEFAULT_TERRAIN,
  layer = 'height',
  face,
  level,
  i,
  j,
}: Tile & Partial<TileFile>): string {
  return `terrain/${terrain}/f${face}/l${level}/tile_${i}_${j}${SUFFIXES[layer]}`;
}

/** The tile that the end of a path was meant to name, however it is padded or cased, and whether or not it exists. */
export function intendedTile(path: string): TileFile | undefined {
  const match = TILE_PATH.exec(path.replaceAll('\\', '/'));
  if (!match) return undefined;
  const [, terrain = DEFAULT_TERRAIN, face, level, i, j, suffix] = match;
  const layer = LAYERS.find((name) => SUFFIXES[name] === suffix?.toLowerCase()) ?? 'height';
  return { terrain, layer, face: Number(face), level: Number(level), i: Number(i), j: Number(j) };
}

export function exists({ face, level, i, j }: Tile): boolean {
  return face < FACES && level <= MAX_LEVEL && Math.min(i, j) >= 0 && Math.max(i, j) < 2 ** level;
}

/** The tile that a path in a pack refers to. `undefined` if the game would never look for that path. */
export function parseTilePath(path: string): TileFile | undefined {
  const file = intendedTile(path);
  return file && exists(file) && tilePath(file).toLowerCase() === path ? file : undefined;
}

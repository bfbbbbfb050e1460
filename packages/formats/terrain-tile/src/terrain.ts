import type { Diagnostic, Document, FileTree, Limits, Samples } from '@fl/core';
import type { LatLon } from '@fl/fighters-common/sphere';
import { EDGES, neighbourOf, sampleOnEdge, TILE_SIZE, type TilePoint, tileAt } from './cube';
import { landCoverTile, terrainTile } from './format';
import { heightIn } from './heights';
import { DEFAULT_TERRAIN, parseTilePath, tilePath } from './paths';
import { tileSamples } from './samples';

/** The ground at a place, and the tile that it was read from. */
export interface Ground extends TilePoint {
  /** Metres above sea level, blended from the four nearest samples. */
  height: number;
  /** The class of the nearest sample, if the tile has land cover. */
  landCover?: number;
}

/** Options of `openTerrain`. */
export interface TerrainOptions {
  /** `world` by default. */
  terrain?: string | undefined;
  limits?: Partial<Limits> | undefined;
  /** Called with the errors of each tile that is skipped because it cannot be used. */
  onError?: ((diagnostic: Diagnostic) => void) | undefined;
}

/** The tiles of one terrain, read as they are needed. */
export interface Terrain {
  /** The levels that have height tiles, deepest first. */
  readonly levels: readonly number[];
  /**
   * Reads the deepest usable tile at a place, no deeper than `level`. `undefined` where the game would generate the
   * ground.
   */
  sample(place: LatLon, options?: { level?: number | undefined }): Promise<Ground | undefined>;
}

const TILES_KEPT = 256;

/** In samples. */
const ROUNDING = 1e-6;

/** A place in every tile that has it: one on an edge or a corner belongs to the neighbours too. */
function pointsAt(place: LatLon, level: number): TilePoint[] {
  const points = [tileAt(place, level)];
  for (const point of points) {
    for (const edge of EDGES) {
      const nth = edge === 'top' || edge === 'bottom' ? point.col : point.row;
      const { col, row } = sampleOnEdge(edge, nth);
      if (Math.hypot(col - point.col, row - point.row) > ROUNDING) continue;
      const other = neighbourOf(point, edge);
      const isNew = points.every((known) => tilePath(known) !== tilePath(other.tile));
      if (isNew) points.push({ ...other.tile, ...sampleOnEdge(other.edge, nth) });
    }
  }
  return points;
}

/**
 * Opens the terrain of a pack, to read heights from it. For several packs, pass a `layeredTree`: a tile in an earlier
 * pack hides the same tile in later ones.
 *
 * @example
 * ```js
 * import { openTerrain } from '@fl/terrain-tile';
 * import { folderTree } from '@fl/core/node';
 *
 * const terrain = await openTerrain(folderTree('test-corpus/fighters-legacy'));
 * const ground = await terrain.sample({ lat: 37.5, lon: -115.8 });
 * console.log(ground?.height.toFixed(0));
 * // → 213
 * ```
 */
export async function openTerrain(pack: FileTree, options: TerrainOptions = {}): Promise<Terrain> {
  const { terrain = DEFAULT_TERRAIN, limits, onError } = options;
  const files = (await pack.list())
    .flatMap((path) => parseTilePath(path) ?? [])
    .filter((file) => file.terrain === terrain);
  const paths = new Set(files.map(tilePath));
  const levels = [...new Set(files.flatMap(({ layer, level }) => (layer === 'height' ? [level] : [])))].sort(
    (a, b) => b - a,
  );
  const kept = new Map<string, Samples | undefined>();

  const usable = <V>(document: Document<V>): Samples | undefined => {
    for (const diagnostic of document.diagnostics) if (diagnostic.severity === 'error') onError?.(diagnostic);
    return document.ok ? tileSamples(document) : undefined;
  };
  const read = async (point: TilePoint, layer: 'height' | 'land-cover'): Promise<Samples | undefined> => {
    const path = tilePath({ ...point, terrain, layer });
    if (!paths.has(path) || kept.has(path)) return kept.get(path);
    const format = layer === 'height' ? terrainTile : landCoverTile;
    const samples = usable(format.parse(await pack.read(path), { path, limits }));
    if (kept.size >= TILES_KEPT) kept.clear();
    kept.set(path, samples);
    return samples;
  };

  return {
    levels,
    async sample(place, { level: deepest = Number.POSITIVE_INFINITY } = {}) {
      for (const level of levels.filter((level) => level <= deepest)) {
        for (const point of pointsAt(place, level)) {
          const heights = await read(point, 'height');
          if (!heights) continue;
          const landCover = (await read(point, 'land-cover'))?.[
            Math.round(point.row) * TILE_SIZE + Math.round(point.col)
          ];
          return { height: heightIn(heights, point), ...point, ...(landCover !== undefined && { landCover }) };
        }
      }
      return undefined;
    },
  };
}

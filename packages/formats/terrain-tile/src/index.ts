import { terrainTile } from './format';

export type { Ktx2Header } from '@fl/fighters-common/internal';
export { LAND_COVER_CLASSES } from './classes';
export { tilesCovering } from './covering';
export {
  childrenOf,
  type Edge,
  neighbourOf,
  parentOf,
  placeOf,
  TILE_SIZE,
  type Tile,
  type TilePoint,
  tileAt,
} from './cube';
export { landCoverTile, type ResolvedTile, satelliteTile, terrainTile } from './format';
export { decodeHeight, encodeHeight } from './heights';
export { type Layer, parseTilePath, type TileFile, tilePath } from './paths';
export { renderTerrain } from './render';
export { encodeTile } from './samples';
export { type Ground, openTerrain, type Terrain, type TerrainOptions } from './terrain';

/**
 * Reads a height tile. Its samples are decoded on first use. Never throws on bad content: problems are listed in
 * `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/terrain-tile';
 *
 * const tile = parse(readFileSync('test-corpus/fighters-legacy/terrain/world/f1/l6/tile_12_60.png'));
 * console.log(tile.ok, tile.value.width);
 * // → true 129
 * ```
 */
export const parse: typeof terrainTile.parse = terrainTile.parse;

/**
 * Writes a tile as a new PNG file. To keep the other chunks of an existing file, use `edit` on its document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/terrain-tile';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/terrain/world/f1/l6/tile_12_60.png'));
 * console.log(parse(stringify(value)).ok);
 * // → true
 * ```
 */
export const stringify: typeof terrainTile.stringify = terrainTile.stringify;

/**
 * Returns the heights of a tile in metres, as 129 rows of 129.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/terrain-tile';
 *
 * const { metres } = resolve(parse(readFileSync('test-corpus/fighters-legacy/terrain/world/f1/l6/tile_12_60.png')));
 * console.log(metres[0][0]);
 * // → -252
 * ```
 */
export const resolve: typeof terrainTile.resolve = terrainTile.resolve;

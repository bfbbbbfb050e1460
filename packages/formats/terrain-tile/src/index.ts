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

/** Reads a height tile. Its samples are decoded when they are first asked for. */
export const parse: typeof terrainTile.parse = terrainTile.parse;

/** A fresh PNG file. */
export const stringify: typeof terrainTile.stringify = terrainTile.stringify;

/** A height tile's samples in metres. */
export const resolve: typeof terrainTile.resolve = terrainTile.resolve;

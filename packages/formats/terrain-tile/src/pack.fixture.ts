import { loadProject, memoryTree } from '@fl/core';
import { bestFormat } from '@fl/core/format';
import { encodeHeight, encodeTile, landCoverTile, satelliteTile, terrainTile } from './index';
import { checkTerrainLayout, checkTileInPack, unreadNeighbours } from './internal';

/** A game that knows terrain and nothing else. */
export const game = {
  id: 'terrain',
  title: 'terrain',
  links: {},
  isRoot: () => true,
  claims: () => 'leaf',
  formatOf: (file) => bestFormat([terrainTile, landCoverTile, satelliteTile], file),
  alsoRead: unreadNeighbours,
  checkFile: checkTileInPack,
  checkProject: checkTerrainLayout,
};

export const load = (files, options) => loadProject(memoryTree(files), { game, ...options });

/** A height tile whose samples are `metresAt(col, row)`. */
export const ground = (metresAt) =>
  encodeTile(new Uint16Array(129 * 129).map((_, at) => encodeHeight(metresAt(at % 129, Math.floor(at / 129)))));

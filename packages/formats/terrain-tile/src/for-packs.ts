// The checks between files, for the package that loads a whole pack.
export { checkTerrainLayout, checkTileInPack, unreadNeighbours } from './pack-rules';

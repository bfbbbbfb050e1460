// For fl's own packages only. These exports may change in any release.
export { checkTerrainLayout, checkTileInPack, unreadNeighbours } from './pack-rules';
export { type Drawing, drawLandCover, drawRelief } from './render';

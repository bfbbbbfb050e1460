// What only fl's own packages use. No promise covers it.
export { checkTerrainLayout, checkTileInPack, unreadNeighbours } from './pack-rules';
export { type Drawing, drawLandCover, drawRelief } from './render';

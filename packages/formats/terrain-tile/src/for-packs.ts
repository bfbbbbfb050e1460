// A released entry point, kept for the programs that import it.
export {
  /** @deprecated Use `loadProject` of `@fl/content-pack`, which runs this check. */
  checkTerrainLayout,
  /** @deprecated Use `loadProject` of `@fl/content-pack`, which runs this check. */
  checkTileInPack,
  /** @deprecated Use `loadProject` of `@fl/content-pack`, which runs this check. */
  unreadNeighbours,
} from './internal';

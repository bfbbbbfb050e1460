// A released entry point, kept for the programs that import it.
export {
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  ASSETS_OF_CLASS,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  asWord,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type ConversionCode,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  checkClass,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  checkHinge,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  checkIndex,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  checkPlan,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  companionOf,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  countPlan,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type DrawnObject,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  detectByFirstWord,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  drawPlan,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  encloses,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  featureSetOf,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  foldSectorName,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  groupObjects,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  keywordLines,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type LineCode,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type LinePlan,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type LineReading,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type ListedObject,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type ListPlan,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  levelFile,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  levelGame,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  line,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  list,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  listObjects,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  lossesOf,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type MapCode,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  mapField,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  nameFlags,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  narrowed,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  objectField,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type PlanPaths,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type PlanSector,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type Point,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type Position,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  packFlags,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  planOfSector,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  pointOf,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  positionOf,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  problemsByItem,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  type Report,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  readScalar,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  relistObjects,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  reportAsset,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  reportIndex,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  SectorFinder,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  spans,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  stemOf,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  tfemFile,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  unless,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  wholeValue,
  /** @deprecated Use `@fl/tfem`, `@fl/dark-forces` or `@fl/outlaws`. */
  withoutDefaults,
} from './internal';

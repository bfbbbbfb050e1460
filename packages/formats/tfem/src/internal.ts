// What only fl's own packages use. No promise covers it.
export { type ConversionCode, lossesOf } from './convert/losses';
export { groupObjects, type ListedObject, listObjects, relistObjects } from './convert/objects';
export { asWord, levelFile, narrowed, tfemFile, unless } from './convert/values';
export { describeMiscount } from './counts';
export { withoutDefaults } from './defaults';
export { featureSetOf } from './features';
export { hasSectorFlag, nameFlags, packFlags } from './flags';
export { companionOf, detectByFirstWord, levelGame, problemsByItem, stemOf } from './level-game';
export { readScalar } from './lines/cells';
export type { LineCode } from './lines/code';
export { lastLineOfKind } from './lines/counted';
export { type LinePlan, type ListPlan, line, list, type Outcome } from './lines/layout';
export type { LineProblem, Review, UnreadLine } from './lines/review';
export { completeValueOf, type KeywordLines, keywordLines, type LineReading, wholeValue } from './lines/syntax';
export type { Verbatim, Verbatims } from './lines/verbatim';
export {
  checkHinge,
  checkIndex,
  checkPlan,
  countPlan,
  foldSectorName,
  type MapCode,
  type PlanPaths,
  reportIndex,
} from './plan/check';
export { type DrawnObject, drawPlan } from './plan/draw';
export {
  describeOutside,
  encloses,
  type PlanSector,
  type Point,
  type Position,
  SectorFinder,
  spans,
} from './plan/plan';
export { checkDarkForcesRanges, checkSteps } from './plan/rendering';
export { planOfSector, pointOf, positionOf } from './plan-of';
export { checkPhysicsValue } from './playable';
export type { Report } from './report';
export { ASSETS_OF_CLASS, checkClass, reportAsset } from './rules';
export { mapField, objectField, sectorField } from './schema';
export { type NewWallIndex, transformWalls } from './transform/level-walls';
export { type MirroredWalls, morphNotes, pathNotes } from './transform/mirrored-walls';
export { Transformer } from './transform/transformer';

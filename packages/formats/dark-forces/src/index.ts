export type { Bitmap, BitmapFrame } from './bm/bitmap';
export { bm } from './bm/format';
export { conversions } from './convert/conversions';
export { fromTfem, toTfem } from './convert/functions';
export { inf, lev, o } from './formats';
export { game, loadProject } from './game';
export { gol, lvl, msg } from './mission/formats';
export type { GameTexts, LevelGoals, LevelList } from './mission/schema';
export type { Level, LevelObjects, LevelScripts } from './schema';
export type {
  Elevator,
  Logic,
  ResolvedObjects,
  ResolvedScripts,
  Teleporter,
  Trigger,
} from './scripts/resolved';
export { type LevelFiles, transformLevel } from './transform/level';

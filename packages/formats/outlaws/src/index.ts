export { conversions } from './convert/conversions';
export { fromTfem, toTfem } from './convert/functions';
export { lvb, lvt, obt } from './formats';
export { game, loadProject } from './game';
export type { FilledLevel, Level, LevelObjects } from './schema';
export { type LevelFiles, transformLevel } from './transform';

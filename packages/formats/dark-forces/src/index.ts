export { conversions } from './convert/conversions';
export { inf, lev, o } from './formats';
export { game, loadProject } from './game';
export type { Level, LevelObjects, LevelScripts } from './schema';

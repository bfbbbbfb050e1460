export { conversions } from './convert/conversions';
export { lvb, lvt, obt } from './formats';
export { game, loadProject } from './game';
export type { Level, LevelObjects } from './schema';

import { sensorDef } from './format';

export { sensorDef } from './format';
export { detectionRange, type ResolvedSensor } from './resolve';
export type { FilledSensor, Sensor } from './schema';

/** Reads a sensor file. Never throws on content. */
export const parse: typeof sensorDef.parse = sensorDef.parse;
/** Writes a fresh sensor file. */
export const stringify: typeof sensorDef.stringify = sensorDef.stringify;
/** The sensor as the game sees it. Bad fields are left out. */
export const resolve: typeof sensorDef.resolve = sensorDef.resolve;

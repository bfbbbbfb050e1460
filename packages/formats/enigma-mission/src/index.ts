import { enigmaMission } from './format';

export type { ResolvedMission } from './format';
export { type MissionIndex, type MissionIndexInput, missionIndex } from './mission-index';
export type { Mission, MissionDraft, MissionInput, Ship, TaskGroup } from './schema';
export { enigmaMission };

/** Reads a mission. It never throws on content: see the document's `diagnostics`. */
export const parse: typeof enigmaMission.parse = enigmaMission.parse;
/** Writes a fresh mission with its counts. Encode the result as Windows-1252, or use `parse(text).bytes()`. */
export const stringify: typeof enigmaMission.stringify = enigmaMission.stringify;
/** The mission without the values that have errors. */
export const resolve: typeof enigmaMission.resolve = enigmaMission.resolve;

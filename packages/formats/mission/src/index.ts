import { mission } from './format';

export { mission } from './format';
export { type FilledMission, type ResolvedMission, relationship } from './resolve';
export type { Mission } from './schema';

/** Reads a mission file. Never throws on content. */
export const parse: typeof mission.parse = mission.parse;
/** Writes a fresh mission file. */
export const stringify: typeof mission.stringify = mission.stringify;
/** The mission as the game sees it. Bad fields are left out. */
export const resolve: typeof mission.resolve = mission.resolve;

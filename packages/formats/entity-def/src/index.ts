import { entityDef } from './format';

export { entityDef } from './format';
export type { ResolvedEntity } from './resolve';
export type { Entity, FilledEntity } from './schema';

/** Reads an entity file. Never throws on content. */
export const parse: typeof entityDef.parse = entityDef.parse;
/** Writes a fresh entity file. */
export const stringify: typeof entityDef.stringify = entityDef.stringify;
/** The entity as the game sees it. Bad fields are left out. */
export const resolve: typeof entityDef.resolve = entityDef.resolve;

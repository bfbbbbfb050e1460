import { weaponDef } from './format';

export { weaponDef } from './format';
export { payloadOf, type ResolvedWeapon } from './resolve';
export type { FilledWeapon, Weapon } from './schema';

/** Reads a weapon file. Never throws on content. */
export const parse: typeof weaponDef.parse = weaponDef.parse;
/** Writes a fresh weapon file. */
export const stringify: typeof weaponDef.stringify = weaponDef.stringify;
/** The weapon as the game sees it. Bad fields are left out. */
export const resolve: typeof weaponDef.resolve = weaponDef.resolve;

import { weaponDef } from './format';

export { weaponDef } from './format';
export { payloadOf, type ResolvedWeapon } from './resolve';
export type { FilledWeapon, Weapon } from './schema';

/**
 * Reads a weapon. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/weapon-def';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/weapons/dart.toml'));
 * console.log(document.ok, document.value.weapon?.name);
 * // → true Dart
 * ```
 */
export const parse: typeof weaponDef.parse = weaponDef.parse;
/**
 * Writes a weapon as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/weapon-def';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/weapons/dart.toml'));
 * console.log(stringify(value).split('\n')[0]);
 * // → [weapon]
 * ```
 */
export const stringify: typeof weaponDef.stringify = weaponDef.stringify;
/**
 * Returns the values that the game uses: defaults are filled in, units are converted to SI, and invalid fields are left
 * out.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/weapon-def';
 *
 * const resolved = resolve(parse(readFileSync('test-corpus/fighters-legacy/weapons/dart.toml')));
 * console.log(resolved.performance?.max_range_m);
 * // → 14816
 * ```
 */
export const resolve: typeof weaponDef.resolve = weaponDef.resolve;

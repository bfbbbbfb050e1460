import { toml } from './format';

export { toml } from './format';
export { tomlSyntax } from './syntax';

/**
 * Reads a TOML file. It never throws for bad content: the problems are in the document's `diagnostics`.
 *
 * @example
 * ```js
 * import { parse } from '@fl/toml';
 *
 * const doc = parse('speed = 4.0  # m/s\n');
 * console.log(doc.update({ speed: 6 }).text.trimEnd());
 * // → speed = 6.0  # m/s
 * ```
 */
export const parse: typeof toml.parse = toml.parse;

/**
 * Writes a value as a new TOML file.
 *
 * @example
 * ```js
 * import { stringify } from '@fl/toml';
 *
 * console.log(JSON.stringify(stringify({ load: { weight: 190 } })));
 * // → "[load]\nweight = 190\n"
 * ```
 */
export const stringify: typeof toml.stringify = toml.stringify;

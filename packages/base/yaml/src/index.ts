import { yaml } from './format';

export type { YamlOptions } from './dialect';
export { yamlSyntax } from './syntax';
export { yaml };

/**
 * Reads a YAML file. It never throws for bad content: the problems are in the document's `diagnostics`.
 *
 * @example
 * ```js
 * import { parse } from '@fl/yaml';
 *
 * const doc = parse('speed: 4.0  # m/s\n');
 * console.log(doc.update({ speed: 6 }).text.trimEnd());
 * // → speed: 6.0  # m/s
 * ```
 */
export const parse: typeof yaml.parse = yaml.parse;

/**
 * Writes a value as a new YAML file. It takes anything that JSON can store, and also infinities and large integers.
 *
 * @example
 * ```js
 * import { stringify } from '@fl/yaml';
 *
 * console.log(JSON.stringify(stringify({ sides: ['blue', 'red'] })));
 * // → "sides: [blue, red]\n"
 * ```
 */
export const stringify: typeof yaml.stringify = yaml.stringify;

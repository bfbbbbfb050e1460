import { sensorDef } from './format';

export { sensorDef } from './format';
export { detectionRange, type ResolvedSensor } from './resolve';
export type { FilledSensor, Sensor } from './schema';

/**
 * Reads a sensor. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/sensor-def';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/sensors/radar.toml'));
 * console.log(document.ok, document.value.sensor?.type);
 * // → true radar
 * ```
 */
export const parse: typeof sensorDef.parse = sensorDef.parse;
/**
 * Writes a sensor as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/sensor-def';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/sensors/radar.toml'));
 * console.log(stringify(value).split('\n')[0]);
 * // → [sensor]
 * ```
 */
export const stringify: typeof sensorDef.stringify = sensorDef.stringify;
/**
 * Returns the values that the game uses: defaults are filled in, units are converted to SI, and invalid fields are left
 * out.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/sensor-def';
 *
 * const resolved = resolve(parse(readFileSync('test-corpus/fighters-legacy/sensors/radar.toml')));
 * console.log(resolved.search.max_range_m);
 * // → 44448
 * ```
 */
export const resolve: typeof sensorDef.resolve = sensorDef.resolve;

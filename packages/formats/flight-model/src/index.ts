import { flightModel } from './format';

export { type FilledExpectations, type FlightExpectations, flightExpectations } from './expectations';
export { flightModel } from './format';
export { hoverThrottle, thrustToWeight } from './hover';
export type { Ballistic, FilledFlightModel, FixedWing, FlightModel, Helicopter, Multirotor, Vessel } from './schema';
export { sampleTable } from './tables';
export type { TrimConditions } from './trim/conditions';
export { type ExpectationResult, testExpectations } from './trim/rows';
export { type TrimResult, trim } from './trim/trim';

/**
 * Reads a flight model. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/flight-model';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/aircraft/hawk/hawk.toml'));
 * console.log(document.ok, document.value.aircraft?.name);
 * // → true Hawk
 * ```
 */
export const parse: typeof flightModel.parse = flightModel.parse;
/**
 * Writes a flight model as a new file, with each table laid out in rows and columns. To change an existing file and
 * keep its comments and layout, use `edit` on its document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/flight-model';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/aircraft/hawk/hawk.toml'));
 * console.log(stringify(value).split('\n')[0]);
 * // → [aircraft]
 * ```
 */
export const stringify: typeof flightModel.stringify = flightModel.stringify;
/**
 * Returns the values that the game uses: defaults are filled in, and invalid fields are left out.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/flight-model';
 *
 * const resolved = resolve(parse(readFileSync('test-corpus/fighters-legacy/aircraft/hawk/hawk.toml')));
 * console.log(resolved.aircraft.cruise_alt_m);
 * // → 10000
 * ```
 */
export const resolve: typeof flightModel.resolve = flightModel.resolve;

import { frontlinePng } from './format';

export { type Control, controlOf, greyOf } from './control';
export { frontlinePng } from './format';
export {
  type Areas,
  areasOf,
  centreOf,
  controlAt,
  type Grid,
  type Pixel,
  pixelAt,
  pixelSize,
  type ResolvedFrontline,
} from './grid';
export { blank, type Holder, type Painted, paint, paintRegion, type Stroke } from './paint';
export type { Region } from './region';
export { type FrontlineSetting, renderFrontline } from './render';

/**
 * Reads a frontline raster. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/frontline-png';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/frontlines/coast_start.png'));
 * console.log(document.ok, document.value.width, document.value.height);
 * // → true 24 20
 * ```
 */
export const parse: typeof frontlinePng.parse = frontlinePng.parse;

/**
 * Writes a raster as a new PNG file. To keep the other chunks of an existing file, use `edit` on its document.
 *
 * @example
 * ```js
 * import { blank, parse, stringify } from '@fl/frontline-png';
 *
 * const bytes = stringify(blank({ cols: 24, rows: 20 }).value);
 * console.log(parse(bytes).ok);
 * // → true
 * ```
 */
export const stringify: typeof frontlinePng.stringify = frontlinePng.stringify;

/**
 * Returns the raster's size and grey values. If the game cannot read the raster, it has 0 columns and 0 rows.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { controlOf, parse, resolve } from '@fl/frontline-png';
 *
 * const { pixels } = resolve(parse(readFileSync('test-corpus/fighters-legacy/frontlines/coast_start.png')));
 * console.log(controlOf(pixels[0]).state);
 * // → held
 * ```
 */
export const resolve: typeof frontlinePng.resolve = frontlinePng.resolve;

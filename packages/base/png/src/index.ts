import { png } from './format';

export { isPng } from './chunks';
export { headerOf, png, samplesOf } from './format';
export type {
  BitDepth,
  ColorType,
  PngChunk,
  PngHeader,
  PngImage,
} from './image';
export { encodePng, type Pixels, toRgba, withPixels } from './pixels';

/**
 * Reads a PNG file. Its pixels are decoded when `value` or `diagnostics` is first used.
 *
 * @example
 * ```js
 * import { encodePng, parse } from '@fl/png';
 *
 * const doc = parse(encodePng({ width: 2, height: 1, colorType: 'grey', samples: Uint8Array.of(0, 255) }));
 * if (doc.ok) console.log(doc.value.width, doc.value.samples.join(' '));
 * // → 2 0 255
 * ```
 */
export const parse: typeof png.parse = png.parse;

/**
 * Writes an image as a new PNG file.
 *
 * @example
 * ```js
 * import { isPng, stringify } from '@fl/png';
 *
 * const samples = Uint8Array.of(255, 0, 0);
 * console.log(isPng(stringify({ width: 1, height: 1, bitDepth: 8, colorType: 'rgb', interlaced: false, samples })));
 * // → true
 * ```
 */
export const stringify: typeof png.stringify = png.stringify;

import { blend } from './format';

export { blend, geometryOf, packedBytesOf } from './format';
export type * from './types';

/**
 * Reads a `.blend` file, plain or compressed with gzip or zstd. A damaged file gives diagnostics, not an exception.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/blend';
 *
 * const doc = parse(readFileSync('test-corpus/aetheria/skiff.blend'));
 * console.log(doc.value.version, doc.value.objects.length); // → 3.4 21
 * ```
 */
export const parse: typeof blend.parse = blend.parse;

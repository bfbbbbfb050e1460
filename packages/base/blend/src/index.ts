import { blend } from './format';

export { blend, geometryOf, packedBytesOf } from './format';
export type * from './types';

/** Reads a `.blend`: plain, gzip or zstd. Never throws on content. */
export const parse: typeof blend.parse = blend.parse;

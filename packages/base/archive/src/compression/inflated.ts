/** Why a stream could not be decompressed. */
export interface InflateFailure {
  readonly ok: false;
  /** `too-large` means that the output would exceed the limit. The stream may still be valid. */
  readonly failure: 'too-large' | 'truncated' | 'corrupt';
  /** A clause for a message, without a full stop: "the compressed data ends early". */
  readonly reason: string;
}

/** The decompressed bytes, or why there are none. */
export type Inflated = { readonly ok: true; readonly bytes: Uint8Array } | InflateFailure;

export const TRUNCATED: InflateFailure = { ok: false, failure: 'truncated', reason: 'the compressed data ends early' };
export const CORRUPT: InflateFailure = { ok: false, failure: 'corrupt', reason: 'the compressed data is damaged' };

/** The most that these bytes decompress to unless they were made to: 64 MiB, or a hundred times their size. */
export function usualSize(compressed: Uint8Array): number {
  return Math.max(2 ** 26, 100 * compressed.length);
}

export function tooLarge(limit: number): InflateFailure {
  return { ok: false, failure: 'too-large', reason: `it decompresses to more than ${limit} bytes` };
}

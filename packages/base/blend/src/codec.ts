import { gunzip, gzip, type Inflated, isGzip, isZstd, unzstd, usualSize } from '@fl/archive/compression';
import { DEFAULT_LIMITS, equal } from '@fl/core';
import { type Codec, limitHint, rawBytes } from '@fl/core/format';
import { BACKUP_HINT } from './container/read-error';

/** Decompressing is most of the cost of a check, so what detection inflated is kept for the parse that follows. */
const peeked = new WeakMap<ArrayBufferLike, { input: Uint8Array; content: Uint8Array }>();

/** Returns `undefined` for a file that is not compressed. */
function inflate(bytes: Uint8Array, limit: number): Inflated | undefined {
  const earlier = peeked.get(bytes.buffer);
  peeked.delete(bytes.buffer);
  if (earlier && earlier.content.length <= limit && equal(earlier.input, bytes))
    return { ok: true, bytes: earlier.content };
  if (isGzip(bytes)) return gunzip(bytes, limit);
  return isZstd(bytes) ? unzstd(bytes, limit) : undefined;
}

/** A file without its compression, for `detect`, or the reason why it cannot be decompressed. Do not change the result. */
export function peekContent(bytes: Uint8Array): Uint8Array | 'too-large' | 'damaged' {
  // Detection does not know the user's limit, so it must stay cheap.
  const inflated = inflate(bytes, Math.min(DEFAULT_LIMITS.inflatedBytes, usualSize(bytes)));
  if (!inflated) return bytes;
  if (!inflated.ok) return inflated.failure === 'too-large' ? 'too-large' : 'damaged';
  peeked.set(bytes.buffer, { input: new Uint8Array(bytes), content: inflated.bytes });
  return inflated.bytes;
}

/** Undoes a file's compression. A compressed file is written back with gzip, which every Blender opens. */
export const blendCodec: Codec<Uint8Array> = {
  ...rawBytes,
  decode(bytes, context) {
    const { limits, report } = context;
    const inflated = inflate(bytes, limits.inflatedBytes);
    if (!inflated) return rawBytes.decode(bytes, context);
    if (inflated.ok) return { content: inflated.bytes, encode: gzip };
    const code = { 'too-large': 'limit/exceeded', truncated: 'blend/truncated', corrupt: 'blend/damaged' }[
      inflated.failure
    ];
    const hint = inflated.failure === 'too-large' ? limitHint('inflatedBytes', limits) : BACKUP_HINT;
    report.error(code, [], `The file cannot be read: ${inflated.reason}.`, { hint });
    return { content: new Uint8Array(), unreadable: true, encode: gzip };
  },
};

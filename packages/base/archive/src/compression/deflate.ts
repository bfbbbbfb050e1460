import { deflateSync, gzipSync, zlibSync } from 'fflate/browser';
import { readUint } from '../bytes';
import { CORRUPT, type Inflated, TRUNCATED, tooLarge, usualSize } from './inflated';
import { nativeZlib } from './native';
import { gunzipsPast, inflatePortably, type Wrapper } from './portable-inflate';

const NATIVE_METHODS = { raw: 'inflateRawSync', zlib: 'inflateSync', gzip: 'gunzipSync' } as const;

/** The largest array that every supported runtime can make. */
const LARGEST_OUTPUT = 2 ** 32 - 1;

/** Deflate cannot do better than 258 bytes for two bits. */
const BEST_RATIO = 1032;

/** Memory that is reserved but never written costs nothing, so a chunk can be generous. */
const LARGEST_CHUNK = 2 ** 30;

/** A gzip file that gives more than this is measured before any more of it is kept. */
const MOST_UNMEASURED = 2 ** 28;

const GZIP_SYSTEM_AT = 9;
const UNKNOWN_SYSTEM = 255;

/** A Node buffer's `slice` does not copy, so none is handed out. */
function plain(buffer: Uint8Array): Uint8Array {
  const view = new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
  return buffer.buffer.byteLength > 2 * buffer.length ? view.slice() : view;
}

function inflate(wrapper: Wrapper, bytes: Uint8Array, limit: number, expected = 16_384): Inflated {
  const most = Math.min(limit, LARGEST_OUTPUT);
  const native = nativeZlib();
  if (bytes.length === 0) return TRUNCATED;
  if (!native) return inflatePortably(wrapper, bytes, most);
  // A chunk that holds the whole output saves joining chunks; the spare byte lets zlib see the end in one call.
  const chunkSize = Math.max(64, Math.min(expected, most, bytes.length * BEST_RATIO, LARGEST_CHUNK) + 1);
  try {
    const output = native[NATIVE_METHODS[wrapper]](bytes, { chunkSize, maxOutputLength: Math.max(1, most) });
    return output.length > most ? tooLarge(most) : { ok: true, bytes: plain(output) };
  } catch (error) {
    const { code } = error as { code?: string };
    if (error instanceof RangeError) return tooLarge(most);
    return code === 'Z_BUF_ERROR' ? TRUNCATED : CORRUPT;
  }
}

/** Decodes raw deflate, as in a zip entry, to at most `limit` bytes. `expected`, the likely size, only makes it faster. */
export function inflateRaw(bytes: Uint8Array, limit: number, expected?: number): Inflated {
  return inflate('raw', bytes, limit, expected);
}

/** Decodes a zlib stream, as in a PNG, to at most `limit` bytes. `expected`, the likely size, only makes it faster. */
export function unzlib(bytes: Uint8Array, limit: number, expected?: number): Inflated {
  return inflate('zlib', bytes, limit, expected);
}

/** Decodes a gzip file, of one member or several, to at most `limit` bytes. */
export function gunzip(bytes: Uint8Array, limit: number): Inflated {
  const usual = Math.min(limit, usualSize(bytes), MOST_UNMEASURED);
  const inflated = inflate('gzip', bytes, usual, 4 * bytes.length);
  if (inflated.ok || inflated.failure !== 'too-large' || usual === limit) return inflated;
  // The size at the end is trusted only now, because in a truncated file those bytes are arbitrary.
  if (readUint(bytes, bytes.length - 4, 4) > limit) return tooLarge(limit);
  // Node inflates only into one whole result, so a file with a false size would fill memory up to the limit.
  return gunzipsPast(bytes, limit) ? tooLarge(limit) : inflate('gzip', bytes, limit, limit);
}

/** Whether the bytes start as a gzip file does. */
export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;
}

/** Encodes as raw deflate. */
export function deflateRaw(bytes: Uint8Array): Uint8Array {
  return plain(nativeZlib()?.deflateRawSync(bytes) ?? deflateSync(bytes));
}

/** Encodes as a zlib stream. */
export function zlib(bytes: Uint8Array): Uint8Array {
  return plain(nativeZlib()?.deflateSync(bytes) ?? zlibSync(bytes));
}

/** Encodes as a gzip file that names no time or system. */
export function gzip(bytes: Uint8Array): Uint8Array {
  const file = plain(nativeZlib()?.gzipSync(bytes) ?? gzipSync(bytes, { mtime: 0 }));
  file[GZIP_SYSTEM_AT] = UNKNOWN_SYSTEM;
  return file;
}

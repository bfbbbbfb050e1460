import { concatBytes } from '@fl/core/format';
import { FlateErrorCode, Gunzip, Inflate, Unzlib } from 'fflate/browser';
import { crc32 } from './crc32';
import { CORRUPT, type Inflated, TRUNCATED, tooLarge } from './inflated';

export type Wrapper = 'raw' | 'zlib' | 'gzip';

/** Input is fed in steps, so that the limit is passed by at most what one step can give: 16 MiB. */
const STEP = 16_384;

const MEASURING_STEP = 2048;

const PEEK_STEP = 512;
const PEEK_REACH = 2 ** 17;

const STREAMS = { raw: Inflate, zlib: Unzlib, gzip: Gunzip };

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 0x10000 + low;
}

/** fflate neither verifies checksums nor tells where a stream ends, so the checksum is sought from the back. */
function holdsChecksum(wrapper: Wrapper, input: Uint8Array, output: Uint8Array): boolean {
  if (wrapper === 'raw') return true;
  const isGzip = wrapper === 'gzip';
  const checksum = isGzip ? crc32(output) : adler32(output);
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  for (let at = input.length - (isGzip ? 8 : 4); at > 0; at--) if (view.getUint32(at, isGzip) === checksum) return true;
  return false;
}

/** Inflates where there is no Node. */
export function inflatePortably(wrapper: Wrapper, bytes: Uint8Array, limit: number): Inflated {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const members = [{ input: 0, output: 0 }];
  const stream = new STREAMS[wrapper]((chunk: Uint8Array) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  if (stream instanceof Gunzip) stream.onmember = (input) => members.push({ input, output: size });
  try {
    for (let at = 0; at < bytes.length && size <= limit; at += STEP) {
      stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  } catch (error) {
    return (error as { code?: number }).code === FlateErrorCode.UnexpectedEOF ? TRUNCATED : CORRUPT;
  }
  if (size > limit) return tooLarge(limit);
  const output = concatBytes(chunks);
  const isIntact = members.every((member, index) => {
    const next = members[index + 1];
    return holdsChecksum(
      wrapper,
      bytes.subarray(member.input, next?.input),
      output.subarray(member.output, next?.output),
    );
  });
  return isIntact ? { ok: true, bytes: output } : CORRUPT;
}

/** Whether a gzip file gives more than `limit` bytes before it ends or breaks. None of them is kept. */
export function gunzipsPast(bytes: Uint8Array, limit: number): boolean {
  let size = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
  });
  try {
    for (let at = 0; at < bytes.length && size <= limit; at += MEASURING_STEP) {
      stream.push(bytes.subarray(at, at + MEASURING_STEP), at + MEASURING_STEP >= bytes.length);
    }
  } catch {
    // Inflating it will say what the damage is.
  }
  return size > limit;
}

/** The first `size` bytes inside a gzip file, or as many as can be had, without decoding the rest. */
export function peekGzip(bytes: Uint8Array, size: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let found = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    found += chunk.length;
  });
  try {
    for (let at = 0; at < Math.min(bytes.length, PEEK_REACH) && found < size; at += PEEK_STEP) {
      stream.push(bytes.subarray(at, at + PEEK_STEP), at + PEEK_STEP >= bytes.length);
    }
  } catch {
    // What came before the damage still says what kind of file this is.
  }
  return concatBytes(chunks).subarray(0, size);
}

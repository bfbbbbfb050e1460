import { nativeZlib } from './native';

/** Below this, the call into Node costs more than the loop. */
const NATIVE_FROM = 64;

let table: Int32Array | undefined;

function remainderOf(byte: number): number {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = remainder & 1 ? 0xedb88320 ^ (remainder >>> 1) : remainder >>> 1;
  return remainder;
}

/** The checksum of zip, gzip and PNG. Pass the result for earlier bytes to go on from there. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  const native = bytes.length >= NATIVE_FROM ? nativeZlib()?.crc32 : undefined;
  if (native) return native(bytes, previous);
  table ??= new Int32Array(256).map((_, byte) => remainderOf(byte));
  let crc = ~previous;
  for (let at = 0; at < bytes.length; at++) crc = (table[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

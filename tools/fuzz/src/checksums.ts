import { crc32, inflateRaw } from '@fl/archive/compression';

// These walk a file on their own, and as far as they can, so that they share no bug with the reader under test.

const MOST_INFLATED = 2 ** 24;

function editable(file: Uint8Array): { bytes: Buffer; done: () => Uint8Array } {
  const copy = new Uint8Array(file);
  return { bytes: Buffer.from(copy.buffer), done: () => copy };
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 65_536 + low;
}

/** Repairs each chunk's CRC, and the Adler sum of pixels that are all in one chunk. */
export function repairPng(file: Uint8Array): Uint8Array {
  const { bytes, done } = editable(file);
  for (let start = 8; start + 12 <= bytes.length; ) {
    const end = start + 8 + bytes.readUInt32BE(start);
    if (end + 4 > bytes.length) break;
    if (bytes.toString('latin1', start + 4, start + 8) === 'IDAT' && end - start > 14) {
      const inflated = inflateRaw(bytes.subarray(start + 10, end - 4), MOST_INFLATED);
      if (inflated.ok) bytes.writeUInt32BE(adler32(inflated.bytes), end - 4);
    }
    bytes.writeUInt32BE(crc32(bytes.subarray(start + 4, end)), end);
    start = end + 4;
  }
  return done();
}

/** Repairs each entry's CRC, in the directory and in its local header. */
export function repairZip(file: Uint8Array): Uint8Array {
  const { bytes, done } = editable(file);
  const next = (from: number): number => bytes.indexOf('PK\x01\x02', from, 'latin1');
  for (let central = next(0); central >= 0 && central + 46 <= bytes.length; central = next(central + 46)) {
    const local = bytes.readUInt32LE(central + 42);
    if (local + 30 > bytes.length) continue;
    const start = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const stored = bytes.subarray(start, start + bytes.readUInt32LE(central + 20));
    const contents =
      bytes.readUInt16LE(central + 10) === 0 ? { ok: true as const, bytes: stored } : inflateRaw(stored, MOST_INFLATED);
    if (!contents.ok) continue;
    const crc = crc32(contents.bytes);
    bytes.writeUInt32LE(crc, central + 16);
    if (bytes.readUInt32LE(local + 14) !== 0) bytes.writeUInt32LE(crc, local + 14);
  }
  return done();
}

const OGG_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

/** Repairs each page's CRC. */
export function repairOgg(file: Uint8Array): Uint8Array {
  const { bytes, done } = editable(file);
  for (let start = 0; start + 27 <= bytes.length; ) {
    const body = start + 27 + bytes.readUInt8(start + 26);
    const end = bytes.subarray(start + 27, body).reduce((sum, size) => sum + size, body);
    bytes.writeInt32LE(0, start + 22);
    let crc = 0;
    for (const byte of bytes.subarray(start, end)) crc = (crc << 8) ^ (OGG_TABLE[(crc >>> 24) ^ byte] ?? 0);
    bytes.writeInt32LE(crc, start + 22);
    start = end;
  }
  return done();
}

import { crc32 } from '@fl/archive/compression';
import type { Span } from '@fl/core';

export const SIGNATURE: Uint8Array = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** Length, type and checksum. */
const FRAMING = 12;
export const DATA_AT = 8;
export const CHUNK_TYPE = /^[A-Za-z]{4}$/;

/** A chunk and its span in a file, framing included. */
export interface StoredChunk extends Span {
  type: string;
  data: Uint8Array;
}

/** The whole chunks of a file, where they end, and why. */
export interface Scan {
  chunks: StoredChunk[];
  end: number;
  stop: 'end-mark' | 'truncated' | 'garbage';
}

/** Whether the bytes start as a PNG file does. */
export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export function scanChunks(bytes: Uint8Array): Scan {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: StoredChunk[] = [];
  let start = SIGNATURE.length;
  while (start + FRAMING <= bytes.length) {
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + DATA_AT));
    if (!CHUNK_TYPE.test(type)) return { chunks, end: start, stop: 'garbage' };
    const end = start + FRAMING + view.getUint32(start);
    if (end > bytes.length) break;
    chunks.push({ type, start, end, data: bytes.subarray(start + DATA_AT, end - 4) });
    if (type === 'IEND') return { chunks, end, stop: 'end-mark' };
    start = end;
  }
  return { chunks, end: start, stop: 'truncated' };
}

export function hasRightChecksum(bytes: Uint8Array, { start, end }: Span): boolean {
  const stored = new DataView(bytes.buffer, bytes.byteOffset + end - 4, 4).getUint32(0);
  return stored === crc32(bytes.subarray(start + 4, end - 4));
}

/** A reader must understand a chunk whose type starts with a capital. */
export function isCritical(type: string): boolean {
  return type < 'a';
}

export function printChunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(FRAMING + data.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  for (let at = 0; at < 4; at++) bytes[4 + at] = type.charCodeAt(at);
  bytes.set(data, DATA_AT);
  view.setUint32(bytes.length - 4, crc32(bytes.subarray(4, -4)));
  return bytes;
}

import { equal } from '@fl/core';

/** The unsigned little-endian integer of `size` bytes at an offset. Bytes past the end count as zeros. */
export function readUint(bytes: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let index = size - 1; index >= 0; index--) value = value * 256 + (bytes[at + index] ?? 0);
  return value;
}

export function writeUint(bytes: Uint8Array, at: number, size: number, value: number): void {
  for (let index = 0, rest = value; index < size; index++, rest = Math.floor(rest / 256))
    bytes[at + index] = rest % 256;
}

export function hasMagic(bytes: Uint8Array, magic: string, at = 0): boolean {
  for (let index = 0; index < magic.length; index++) if (bytes[at + index] !== magic.charCodeAt(index)) return false;
  return true;
}

/** `size` bytes that start with a magic number and are otherwise zeros. */
export function withMagic(magic: string, size: number): Uint8Array {
  return new Uint8Array(size).map((_, at) => magic.charCodeAt(at));
}

export function untilNul(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && ((a.buffer === b.buffer && a.byteOffset === b.byteOffset) || equal(a, b));
}

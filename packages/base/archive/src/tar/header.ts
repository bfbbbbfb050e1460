// A tar file is a run of 512-byte blocks: a header, then the contents padded to whole blocks, and two empty ones last.
import { untilNul } from '../bytes';

export const BLOCK = 512;

/** Where each field of a header starts and ends. */
export const FIELDS = {
  name: [0, 100],
  mode: [100, 108],
  owner: [108, 116],
  group: [116, 124],
  size: [124, 136],
  time: [136, 148],
  checksum: [148, 156],
  type: [156, 157],
  link: [157, 257],
  magic: [257, 265],
  prefix: [345, 500],
} as const;

export type Field = keyof typeof FIELDS;

/** The types of entry. The last four describe the entry after them, or all that follow. */
export const Type = {
  file: '0',
  hardLink: '1',
  symbolicLink: '2',
  folder: '5',
  contiguousFile: '7',
  extended: 'x',
  global: 'g',
  longName: 'L',
  longLink: 'K',
} as const;

/** With its version. GNU tar's own format has spaces for the NUL and the zeros, and no prefix field. */
export const POSIX_MAGIC = 'ustar\x0000';

const SPACE = 0x20;
const decoder = new TextDecoder();

export function padded(size: number): number {
  return Math.ceil(size / BLOCK) * BLOCK;
}

export function textOf(bytes: Uint8Array): string {
  return decoder.decode(untilNul(bytes));
}

export function textField(header: Uint8Array, field: Field): string {
  return textOf(header.subarray(...FIELDS[field]));
}

/** `NaN` for anything but octal digits. */
export function numberField(header: Uint8Array, field: Field): number {
  const digits = textField(header, field).trim();
  return /^[0-7]*$/.test(digits) ? Number(`0o0${digits}`) : Number.NaN;
}

/** The sum of a header's bytes, with spaces in place of the checksum itself. */
export function checksumOf(header: Uint8Array): number {
  const [start, end] = FIELDS.checksum;
  return header.reduce((sum, byte, at) => sum + (at >= start && at < end ? SPACE : byte), 0);
}

import type { Encoding } from './encodings';

const MARKS: readonly { encoding: Encoding; bytes: readonly number[] }[] = [
  { encoding: 'utf-8', bytes: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', bytes: [0xff, 0xfe] },
  { encoding: 'utf-16be', bytes: [0xfe, 0xff] },
];

/** The encoding and size of the byte order mark that a file starts with, if it has one. */
export function byteOrderMark(file: Uint8Array): { encoding: Encoding; size: number } | undefined {
  const mark = MARKS.find(({ bytes }) => bytes.every((byte, at) => file[at] === byte));
  return mark && { encoding: mark.encoding, size: mark.bytes.length };
}

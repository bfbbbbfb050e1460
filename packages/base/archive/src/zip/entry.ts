import type { Limits, Span } from '@fl/core';
import { limitHint } from '@fl/core/format';
import { hasMagic, readUint } from '../bytes';
import { crc32 } from '../compression/crc32';
import { inflateRaw } from '../compression/deflate';
import { damaged, type Entry, type Fault } from '../container';
import type { Directory } from './directory';
import { readName } from './names';
import { CENTRAL, DESCRIPTOR_MAGIC, Extra, Flag, findExtra, LOCAL, Method, splitHeader, wideFields } from './records';

export interface ZipEntry extends Entry {
  method: number;
  crc: number;
  /** Its local header, contents and data descriptor. Absent when those are missing, or are another entry's. */
  body?: Span | undefined;
}

const METHOD_NAMES: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

function unsupported(flags: number, method: number): Fault | undefined {
  const code = 'archive/unsupported';
  if (flags & Flag.encrypted)
    return { code, reason: 'it is encrypted', hint: 'Make the archive again without a password.' };
  if (method === Method.stored || method === Method.deflated) return undefined;
  const reason = `it is compressed with ${METHOD_NAMES[method] ?? `method ${method}`}`;
  return { code, reason, hint: 'Make the archive again with Deflate, or with no compression.' };
}

/** The size of the checksum and sizes that a streaming writer puts after the contents, if they are there. */
function descriptorSize(bytes: Uint8Array, at: number, crc: number, isWide: boolean): number {
  const crcAt = hasMagic(bytes, DESCRIPTOR_MAGIC, at) && readUint(bytes, at + 4, 4) === crc ? at + 4 : at;
  return readUint(bytes, crcAt, 4) === crc ? crcAt - at + (isWide ? 20 : 12) : 0;
}

export function readEntry(bytes: Uint8Array, record: Span, directory: Directory): ZipEntry {
  const central = bytes.subarray(record.start, record.end);
  const fields = CENTRAL.read(central);
  for (const [field, wide] of Object.entries(wideFields(central))) fields[field as 'size'] = readUint(wide, 0, 8);
  const { flags, method, crc, size, storedSize } = fields;
  const entry = { name: readName(splitHeader(CENTRAL, central), flags), size, method, crc, record };

  const start = fields.offset + directory.shift;
  const { nameSize, extraSize } = LOCAL.read(bytes, start);
  const contentsAt = start + LOCAL.size + nameSize + extraSize;
  const stored = { start: contentsAt, end: contentsAt + storedSize };
  if (!LOCAL.isAt(bytes, start) || stored.end > directory.start) {
    return {
      ...entry,
      stored: { start: 0, end: 0 },
      fault: damaged('it is not at the position that the directory gives'),
    };
  }
  const isWide = () => findExtra(bytes.subarray(contentsAt - extraSize, contentsAt), Extra.zip64) !== undefined;
  const end = stored.end + (flags & Flag.descriptor ? descriptorSize(bytes, stored.end, crc, isWide()) : 0);
  return { ...entry, stored, body: { start, end: Math.min(end, directory.start) }, fault: unsupported(flags, method) };
}

/** Disowns each entry that starts inside an earlier one. No zip tool writes that, but bombs are built from it. */
export function rejectOverlaps(entries: readonly ZipEntry[]): void {
  let previous: ZipEntry | undefined;
  for (const entry of entries.toSorted((a, b) => (a.body?.start ?? 0) - (b.body?.start ?? 0))) {
    if (!entry.body) continue;
    if (previous && entry.body.start < previous.stored.end) {
      entry.body = undefined;
      entry.fault = damaged('it overlaps another entry');
      continue;
    }
    if (previous?.body) previous.body.end = Math.min(previous.body.end, entry.body.start);
    previous = entry;
  }
}

export function contentsOf(bytes: Uint8Array, entry: ZipEntry, limits: Limits): Uint8Array | Fault {
  const { fault, size, method, stored } = entry;
  if (fault) return fault;
  let contents = bytes.subarray(stored.start, stored.end);
  if (method === Method.deflated && contents.length + size > 0) {
    if (size > limits.inflatedBytes) {
      return {
        code: 'limit/exceeded',
        reason: `it decompresses to ${size} bytes`,
        hint: limitHint('inflatedBytes', limits),
      };
    }
    const inflated = inflateRaw(contents, size, size);
    if (!inflated.ok)
      return damaged(
        inflated.failure === 'too-large' ? `it contains more than the ${size} bytes that it declares` : inflated.reason,
      );
    contents = inflated.bytes;
  }
  if (contents.length !== size) return damaged(`it contains ${contents.length} bytes, but declares ${size}`);
  return crc32(contents) === entry.crc ? contents : damaged('it does not match its checksum');
}

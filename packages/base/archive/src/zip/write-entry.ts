import { EditError, type Path } from '@fl/core';
import { concatBytes, show } from '@fl/core/format';
import { writeUint } from '../bytes';
import { crc32 } from '../compression/crc32';
import { deflateRaw } from '../compression/deflate';
import type { Planned } from '../container';
import type { ZipEntry } from './entry';
import {
  CENTRAL,
  Extra,
  Flag,
  FULL_16,
  type Header,
  LOCAL,
  Method,
  splitHeader,
  wideFields,
  withoutExtras,
} from './records';

/** An entry's bytes before the directory, if it has any, and its record in the directory. */
export interface PrintedEntry {
  body: Uint8Array | undefined;
  record: Uint8Array;
}

const NOTHING = new Uint8Array();
const DEFLATE_VERSION = 20;
const MADE_ON_UNIX = (3 << 8) | DEFLATE_VERSION;
const FILE_MODE = 0o100644 * 0x10000;
const FOLDER_MODE = 0o40755 * 0x10000 + 0x10;

/** 1 January 1980, the earliest that zip can say. A real time would make each build differ from the last. */
const EPOCH = (1 << 5) | 1;

function freshHeader(fixed: Uint8Array): Header {
  return { fixed, name: NOTHING, extra: NOTHING, comment: NOTHING };
}

/** An entry stays stored or deflated as it was. A new one is deflated if that makes it smaller. */
function compress(data: Uint8Array, source: ZipEntry | undefined): { method: number; payload: Uint8Array } {
  const stored = { method: Method.stored, payload: data };
  if (source?.method === Method.stored || data.length === 0) return stored;
  const payload = deflateRaw(data);
  return source?.method === Method.deflated || payload.length < data.length
    ? { method: Method.deflated, payload }
    : stored;
}

function printName(name: string, path: Path): Uint8Array {
  const bytes = new TextEncoder().encode(name);
  if (bytes.length > FULL_16) throw new EditError(path, `${show(name)} is longer than ${FULL_16} bytes.`);
  return bytes;
}

/** An untouched entry is copied raw. Any other keeps its time, attributes, comment and the extra fields that still apply. */
export function printEntry(
  bytes: Uint8Array,
  { name, source, data }: Planned<ZipEntry>,
  position: number,
): PrintedEntry {
  const oldRecord = source && bytes.subarray(source.record.start, source.record.end);
  const oldBody = source?.body && bytes.subarray(source.body.start, source.body.end);
  const isRenamed = name !== source?.name;
  if (oldRecord && !isRenamed && !data) return { body: oldBody, record: oldRecord };

  const attributes = name.endsWith('/') ? FOLDER_MODE : FILE_MODE;
  const central = oldRecord
    ? splitHeader(CENTRAL, oldRecord)
    : freshHeader(CENTRAL.print({ madeBy: MADE_ON_UNIX, date: EPOCH, attributes }));
  const headerSize = source?.body ? source.stored.start - source.body.start : 0;
  const local = oldBody
    ? splitHeader(LOCAL, oldBody.subarray(0, headerSize))
    : freshHeader(LOCAL.print(CENTRAL.read(central.fixed)));
  const nameBytes = isRenamed ? printName(name, ['entries', position, 'name']) : central.name;
  const encoding = nameBytes.length > name.length && isRenamed ? Flag.utf8 : 0;
  const oldFlags = CENTRAL.read(central.fixed).flags;

  const { method, payload } = data
    ? compress(data, source)
    : { method: undefined, payload: oldBody?.subarray(headerSize) };
  const fields = {
    nameSize: nameBytes.length,
    flags: (data ? oldFlags & Flag.utf8 : oldFlags) | encoding,
    ...(data && {
      version: DEFLATE_VERSION,
      method,
      crc: crc32(data),
      storedSize: payload?.length,
      size: data.length,
      offset: 0,
      disk: 0,
    }),
  };
  const outdated = [...(isRenamed ? [Extra.unicodeName] : []), ...(data ? [Extra.zip64, Extra.aes] : [])];
  const print = (layout: typeof LOCAL | typeof CENTRAL, header: Header, rest: Uint8Array) => {
    const extra = withoutExtras(header.extra, outdated);
    return concatBytes([layout.print({ ...fields, extraSize: extra.length }, header.fixed), nameBytes, extra, rest]);
  };
  return { body: payload && print(LOCAL, local, payload), record: print(CENTRAL, central, central.comment) };
}

/** A central record that points at another offset. */
export function pointingAt(record: Uint8Array, offset: number): Uint8Array {
  const copy = record.slice();
  const wide = wideFields(copy).offset;
  if (!wide) return CENTRAL.print({ offset }, copy);
  writeUint(wide, 0, 8, offset);
  return copy;
}

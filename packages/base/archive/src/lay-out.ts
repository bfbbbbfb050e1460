// Archives as other tools write them, for tests and generators. It shares no code with the real writer, on purpose.
import { concatBytes, encode } from '@fl/core/format';
import { crc32 } from './compression/crc32';
import { deflateRaw } from './compression/deflate';

type Part = Uint8Array | string;

/** Joins bytes and Windows-1252 text. */
export function join(...parts: Part[]): Uint8Array {
  return concatBytes(parts.map((part) => (typeof part === 'string' ? encode(part, 'windows-1252') : part)));
}

/** Little-endian integers of one size. */
export function uints(size: number, ...values: number[]): Uint8Array {
  return Uint8Array.from(
    values.flatMap((value) => Array.from({ length: size }, (_, at) => Math.floor(value / 256 ** at) % 256)),
  );
}

/** A name, which may have stray bytes after a NUL, and a stretch of the contents. */
export type Slot = readonly [name: string, start: number, size: number];

export function layOutGob(contents: Part, slots: readonly Slot[], tail: Part = ''): Uint8Array {
  const records = slots.map(([name, start, size]) =>
    join(uints(4, 8 + start, size), name.padEnd(13, '\0').slice(0, 13)),
  );
  return join('GOB\n', uints(4, 8 + contents.length), contents, uints(4, slots.length), ...records, tail);
}

/** `slack` is unused room at the start of the name pool. */
export function layOutLab(contents: Part, slots: readonly Slot[], slack = ''): Uint8Array {
  const pool = slack + slots.map(([name]) => `${name}\0`).join('');
  const base = 16 + 16 * slots.length + pool.length;
  const records = slots.map(([name, start, size]) =>
    join(uints(4, pool.indexOf(`${name}\0`), base + start, size), 'FTVL'),
  );
  return join('LABN', uints(4, 0x10000, slots.length, pool.length), ...records, pool, contents);
}

export interface ZipItem {
  name: Part;
  data: Part;
  method?: number;
  flags?: number;
  descriptor?: 'signed' | 'bare' | undefined;
  isWide?: boolean;
  extra?: Part;
  comment?: Part;
  /** Bytes before its local header. */
  gap?: Part;
  /** False values to write in the directory. */
  claims?: { size?: number; offset?: number; crc?: number };
}

export interface ZipStyle {
  /** A self-extractor, which the offsets do not count. */
  prefix?: Part;
  comment?: Part;
  isWide?: boolean;
}

const FULL = 0xffffffff;

function layOutZipItem(item: ZipItem, offset: number): { body: Uint8Array; record: Uint8Array } {
  const { method = 8, descriptor, isWide, extra = '', comment = '', name, claims } = item;
  const data = join(item.data);
  const payload = method === 8 ? deflateRaw(data) : data;
  const size = claims?.size ?? data.length;
  const crc = claims?.crc ?? crc32(data);
  const at = claims?.offset ?? offset;
  const opening = uints(2, 20, (item.flags ?? 0) | (descriptor ? 8 : 0), method, 0x6000, 0x5021);
  const sums = uints(4, crc, isWide ? FULL : payload.length, isWide ? FULL : size);
  const extraWith = (...wide: number[]) =>
    join(isWide ? join(uints(2, 1, 8 * wide.length), uints(8, ...wide)) : '', extra);
  const local = extraWith(size, payload.length);
  const central = extraWith(size, payload.length, at);
  const closing = descriptor
    ? join(descriptor === 'signed' ? 'PK\x07\x08' : '', uints(4, crc), uints(isWide ? 8 : 4, payload.length, size))
    : '';
  const sizes = uints(2, name.length, central.length, comment.length, 0, 0);
  return {
    body: join(
      'PK\x03\x04',
      opening,
      descriptor ? uints(4, 0, 0, 0) : sums,
      uints(2, name.length, local.length),
      name,
      local,
      payload,
      closing,
    ),
    record: join(
      'PK\x01\x02',
      uints(2, 20),
      opening,
      sums,
      sizes,
      uints(4, 32, isWide ? FULL : at),
      name,
      central,
      comment,
    ),
  };
}

export function layOutZip(items: readonly ZipItem[], { prefix = '', comment = '', isWide }: ZipStyle = {}): Uint8Array {
  let bodies = join();
  let directory = join();
  for (const item of items) {
    const { gap = '' } = item;
    const { body, record } = layOutZipItem(item, bodies.length + gap.length);
    bodies = join(bodies, gap, body);
    directory = join(directory, record);
  }
  const totals = uints(8, items.length, items.length, directory.length, bodies.length);
  const locator = join('PK\x06\x07', uints(4, 0), uints(8, bodies.length + directory.length), uints(4, 1));
  const end64 = isWide ? join('PK\x06\x06', uints(8, 44), uints(2, 45, 45), uints(4, 0, 0), totals, locator) : '';
  const end = join(
    'PK\x05\x06',
    uints(2, 0, 0, items.length, items.length),
    uints(4, directory.length, isWide ? FULL : bodies.length),
  );
  return join(prefix, bodies, directory, end64, end, uints(2, comment.length), comment);
}

import { concatBytes } from '@fl/core/format';
import { hasMagic, readUint, withMagic, writeUint } from '../bytes';

/** The fixed part of one of zip's records: its magic number, and each field's offset and size. */
export class RecordLayout<Field extends string> {
  readonly size: number;
  readonly #magic: string;
  readonly #blank: Uint8Array;
  readonly #fields: { name: Field; at: number; size: number }[] = [];

  constructor(magic: string, sizes: Record<Field, number>) {
    let at = magic.length;
    for (const [name, size] of Object.entries<number>(sizes)) {
      this.#fields.push({ name: name as Field, at, size });
      at += size;
    }
    this.size = at;
    this.#magic = magic;
    this.#blank = withMagic(magic, at);
  }

  isAt(bytes: Uint8Array, at: number): boolean {
    return at + this.size <= bytes.length && hasMagic(bytes, this.#magic, at);
  }

  read(bytes: Uint8Array, start = 0): Record<Field, number> {
    const values: Record<string, number> = {};
    for (const { name, at, size } of this.#fields) values[name] = readUint(bytes, start + at, size);
    return values as Record<Field, number>;
  }

  /** A copy of a record with some fields set; without one, a record in which the others are zero. */
  print(values: Partial<Record<Field, number>>, base: Uint8Array = this.#blank): Uint8Array {
    const record = base.slice();
    for (const { name, at, size } of this.#fields) {
      const value = values[name];
      if (value !== undefined) writeUint(record, at, size, value);
    }
    return record;
  }
}

const SHARED = {
  version: 2,
  flags: 2,
  method: 2,
  time: 2,
  date: 2,
  crc: 4,
  storedSize: 4,
  size: 4,
  nameSize: 2,
  extraSize: 2,
};

/** Comes before an entry's contents, and is followed by the name and the extra fields. */
export const LOCAL = new RecordLayout('PK\x03\x04', SHARED);

/** An entry's record in the directory, followed by the name, the extra fields and a comment. */
export const CENTRAL = new RecordLayout('PK\x01\x02', {
  madeBy: 2,
  ...SHARED,
  commentSize: 2,
  disk: 2,
  internalAttributes: 2,
  attributes: 4,
  offset: 4,
});

export const END = new RecordLayout('PK\x05\x06', {
  disk: 2,
  directoryDisk: 2,
  countHere: 2,
  count: 2,
  directorySize: 4,
  directoryAt: 4,
  commentSize: 2,
});

export const END_64 = new RecordLayout('PK\x06\x06', {
  restSize: 8,
  madeBy: 2,
  version: 2,
  disk: 4,
  directoryDisk: 4,
  countHere: 8,
  count: 8,
  directorySize: 8,
  directoryAt: 8,
});

/** Comes just before `END`, and points at `END_64`. */
export const LOCATOR = new RecordLayout('PK\x06\x07', { disk: 4, endAt: 8, disks: 4 });

export const DESCRIPTOR_MAGIC = 'PK\x07\x08';

export const Flag = { encrypted: 1, descriptor: 8, utf8: 0x800 } as const;
export const Method = { stored: 0, deflated: 8 } as const;
export const Extra = { zip64: 1, unicodeName: 0x7075, aes: 0x9901 } as const;

/** A field with this value has its real one in a zip64 record. */
export const FULL_16 = 0xffff;
export const FULL_32 = 0xffffffff;

function* extraFields(extra: Uint8Array): Generator<{ id: number; start: number; end: number }> {
  for (let start = 0; start < extra.length; ) {
    const end = Math.min(extra.length, start + 4 + readUint(extra, start + 2, 2));
    yield { id: readUint(extra, start, 2), start, end };
    start = end;
  }
}

/** A view of one extra field's data. */
export function findExtra(extra: Uint8Array, wanted: number): Uint8Array | undefined {
  for (const { id, start, end } of extraFields(extra)) if (id === wanted) return extra.subarray(start + 4, end);
  return undefined;
}

export function withoutExtras(extra: Uint8Array, unwanted: readonly number[]): Uint8Array {
  return concatBytes(
    [...extraFields(extra)].flatMap(({ id, start, end }) =>
      unwanted.includes(id) ? [] : [extra.subarray(start, end)],
    ),
  );
}

/** A local or central record in its parts. */
export interface Header {
  fixed: Uint8Array;
  name: Uint8Array;
  extra: Uint8Array;
  comment: Uint8Array;
}

export function splitHeader(layout: typeof LOCAL | typeof CENTRAL, record: Uint8Array): Header {
  const { nameSize, extraSize } = layout.read(record);
  const extraAt = layout.size + nameSize;
  return {
    fixed: record.subarray(0, layout.size),
    name: record.subarray(layout.size, extraAt),
    extra: record.subarray(extraAt, extraAt + extraSize),
    comment: record.subarray(extraAt + extraSize),
  };
}

/** Views of the zip64 values of a central record: there is one for each field that is full, in this order. */
export function wideFields(record: Uint8Array): Partial<Record<'size' | 'storedSize' | 'offset', Uint8Array>> {
  const fields = CENTRAL.read(record);
  const full = (['size', 'storedSize', 'offset'] as const).filter((field) => fields[field] === FULL_32);
  const data = full.length > 0 ? findExtra(splitHeader(CENTRAL, record).extra, Extra.zip64) : undefined;
  if (!data || data.length < 8 * full.length) return {};
  return Object.fromEntries(full.map((field, index) => [field, data.subarray(8 * index, 8 * index + 8)]));
}

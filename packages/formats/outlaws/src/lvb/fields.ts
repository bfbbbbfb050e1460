import type { Value } from '@fl/core';
import { decode, encode, findUnencodable } from '@fl/core/format';
import { narrowed } from '@fl/tfem/internal';
import { foldId, isId, NO_SECTOR } from '../ids';

export type Scalar = string | number;

/** How one value of an LVT line is kept in a record. */
export interface FieldType {
  kind: 'integer' | 'number' | 'text' | 'id' | 'version';
  /** How many of the record's fields it takes. */
  width: number;
  /** A record leaves it out when it is empty. */
  omitsEmpty?: boolean;
  /** The layout says integer, but its author suspected a float. */
  isDoubtful?: boolean;
  /** What it can store, for an error message. */
  holds: string;
  /** Where a field that starts at `at` ends: past the file's end if it is cut short. */
  endOf(bytes: Uint8Array, at: number): number;
  read(view: DataView, at: number, end: number): Scalar;
  /** The nearest value that it can store. */
  fit(value: Value | undefined): Scalar;
  /** The bytes of a value that fits. */
  write(value: Scalar): Uint8Array;
}

const WORD = 4;
const LARGEST_FLOAT = (2 - 2 ** -23) * 2 ** 127;
const FLOAT_DIGITS = 9;

const clamped = (value: Value | undefined, least: number, most: number): number =>
  typeof value === 'number' && !Number.isNaN(value) ? Math.min(most, Math.max(least, value)) : 0;

/** Little-endian 32-bit integers, signed or not. */
export function words(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(WORD * values.length));
  for (const [index, value] of values.entries()) view.setUint32(WORD * index, value, true);
  return new Uint8Array(view.buffer);
}

/** The shortest decimal that is the same 32-bit float, so that 721.88 does not read as 721.8800048828125. */
function shortest(float: number): number {
  if (Number.isInteger(float) && Math.abs(float) <= 2 ** 24) return float + 0;
  for (let digits = 1; digits < FLOAT_DIGITS; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Math.fround(decimal) === float) return decimal;
  }
  return Number(float.toPrecision(FLOAT_DIGITS));
}

const oneWord = { width: 1, endOf: (_: Uint8Array, at: number) => at + WORD };

const integer: FieldType = {
  ...oneWord,
  kind: 'integer',
  holds: 'a 32-bit integer',
  read: (view, at) => view.getInt32(at, true),
  fit: (value) => Math.round(clamped(value, -(2 ** 31), 2 ** 31 - 1)) + 0,
  write: (value) => words(Number(value)),
};

const bits: FieldType = {
  ...integer,
  holds: 'an unsigned 32-bit integer',
  read: (view, at) => view.getUint32(at, true),
  fit: (value) => Math.round(clamped(value, 0, 2 ** 32 - 1)),
};

const float: FieldType = {
  ...oneWord,
  kind: 'number',
  holds: 'a 32-bit float',
  read: (view, at) => shortest(view.getFloat32(at, true)),
  fit: (value) => shortest(Math.fround(clamped(value, -LARGEST_FLOAT, LARGEST_FLOAT))),
  write(value) {
    const view = new DataView(new ArrayBuffer(WORD));
    view.setFloat32(0, Number(value), true);
    return new Uint8Array(view.buffer);
  },
};

const id: FieldType = {
  ...oneWord,
  kind: 'id',
  holds: 'up to 8 hexadecimal digits, in capitals and without leading zeros',
  read: (view, at) => view.getUint32(at, true).toString(16).toUpperCase(),
  fit: (value) => (typeof value === 'string' && isId(value) ? foldId(value) : NO_SECTOR),
  write: (value) => words(Number.parseInt(String(value), 16)),
};

const text: FieldType = {
  kind: 'text',
  width: 1,
  holds: 'Windows-1252 text without NUL',
  endOf: (bytes, at) => bytes.indexOf(0, at) + 1 || bytes.length + 1,
  read: (view, at, end) => decode(new Uint8Array(view.buffer, view.byteOffset + at, end - 1 - at), 'windows-1252'),
  fit(value) {
    const written = String(value ?? '').replaceAll('\0', '_');
    return findUnencodable(written, 'windows-1252') === undefined ? written : narrowed(written);
  },
  write: (value) => encode(`${value}\0`, 'windows-1252'),
};

/** Two integers that an LVT writes with a point between them, the second padded to `digits`. */
function version(digits: number): FieldType {
  const spell = (major: number, minor: number): string => `${major}.${String(minor).padStart(digits, '0')}`;
  const split = (value: Value | undefined): [number, number] => {
    const [, major = 0, minor = 0] = /^(\d*)\.?(\d*)/.exec(String(value)) ?? [];
    return [Number(major) >>> 0, Number(minor) >>> 0];
  };
  return {
    kind: 'version',
    width: 2,
    holds: `two whole numbers, written as ${spell(1, 1)}`,
    endOf: (_, at) => at + 2 * WORD,
    read: (view, at) => spell(view.getUint32(at, true), view.getUint32(at + WORD, true)),
    fit: (value) => spell(...split(value)),
    write: (value) => words(...split(value)),
  };
}

/** The types of field, by the letters that the layout uses. */
export const FIELD_TYPES = {
  I: integer,
  '?': { ...integer, isDoubtful: true },
  U: bits,
  F: float,
  H: id,
  S: text,
  N: { ...text, omitsEmpty: true },
  V: version(1),
  R: version(6),
} satisfies Record<string, FieldType>;

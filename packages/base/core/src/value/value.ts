import { recogniseAcrossCopies } from '../across-copies';

/** A date, a time or both, which JavaScript's `Date` cannot tell apart. */
export class DateTime {
  static {
    recogniseAcrossCopies(DateTime, 'DateTime');
  }

  /** RFC 3339 text: `1979-05-27T07:32:00Z`, `1979-05-27T07:32:00`, `1979-05-27` or `07:32:00`. */
  readonly text: string;

  constructor(text: string) {
    this.text = text.toUpperCase().replace(' ', 'T');
    Object.freeze(this);
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

/** Pixels and other runs of numbers. They count as one scalar. */
export type Samples = Uint8Array | Uint16Array;

/** A value without parts. */
export type Scalar = string | number | bigint | boolean | null | DateTime | Samples;

/** Keys and their values. */
export interface ValueRecord {
  readonly [key: string]: Value | undefined;
}

/** Anything that a file can store. */
export type Value = Scalar | readonly Value[] | ValueRecord;

/** `T`, read-only at every depth. */
export type Frozen<T> = Value extends T ? T : T extends Scalar ? T : { readonly [K in keyof T]: Frozen<T[K]> };

/** `T`, writable at every depth: what `edit` hands to its callback. */
export type Draft<T> = Value extends T ? T : T extends Scalar ? T : { -readonly [K in keyof T]: Draft<T[K]> };

/** The valid parts of a `T`. Any part may be missing, but every part that is present has the right type. */
export type Sound<T> = Value extends T
  ? T
  : T extends Scalar | readonly number[]
    ? T
    : T extends readonly (infer Item)[]
      ? readonly (Sound<Item> | undefined)[]
      : { readonly [K in keyof T]?: Sound<T[K]> };

/** Whatever could be read of a `T`: keys may be missing, and scalars may have any type. */
export type Unchecked<T> = Value extends T
  ? T
  : T extends Scalar
    ? unknown
    : { readonly [K in keyof T]?: Unchecked<T[K]> };

/** Whether a value is a list. */
export function isList(value: unknown): value is readonly Value[] {
  return Array.isArray(value);
}

/** Whether a value is a `Uint8Array` or a `Uint16Array`. */
export function isSamples(value: unknown): value is Samples {
  return value instanceof Uint8Array || value instanceof Uint16Array;
}

/** Whether a value is a plain object of keys and values. */
export function isRecord(value: unknown): value is ValueRecord {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return (
    prototype === Object.prototype ||
    prototype === null ||
    (Object.prototype.toString.call(value) === '[object Object]' && Object.getPrototypeOf(prototype) === null)
  );
}

/** Reads a key without falling through to the prototype, where `constructor` and `__proto__` live. */
export function getKey(record: ValueRecord, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Sets a key, even one named `__proto__`. */
export function setKey(record: object, key: string, value: unknown): void {
  if (key === '__proto__') {
    Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
  } else (record as Record<string, unknown>)[key] = value;
}

/** A record's entries, without those set to `undefined`. */
export function entriesOf(record: ValueRecord): [string, Value][] {
  return Object.entries(record).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

/** As many of the samples as fill whole 32-bit words, as those words. */
function wordsOf({ buffer, byteOffset, byteLength }: Samples): Int32Array {
  return new Int32Array(buffer, byteOffset, Math.floor(byteLength / 4));
}

function equalWords(a: Int32Array, b: Int32Array): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

function equalSamples(a: Samples, b: Samples): boolean {
  if (a.length !== b.length || a.BYTES_PER_ELEMENT !== b.BYTES_PER_ELEMENT) return false;
  const isAligned = a.length > 0 && a.byteOffset % 4 === 0 && b.byteOffset % 4 === 0;
  if (isAligned && !equalWords(wordsOf(a), wordsOf(b))) return false;
  // The words may leave out the last three samples.
  const rest = isAligned ? Math.max(0, a.length - 3) : 0;
  for (let index = rest; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

function equalLists(a: readonly Value[], b: readonly Value[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index] && !equal(a[index], b[index])) return false;
  return true;
}

// Every edit is verified by comparing whole files, so the usual case, equal scalars, costs no call.
function equalRecords(a: ValueRecord, b: ValueRecord): boolean {
  let surplus = 0;
  for (const key in a) {
    const item = a[key];
    if (item !== undefined) surplus++;
    if ((typeof item === 'object' || item !== b[key]) && !equal(item, getKey(b, key))) return false;
  }
  for (const key in b) if (b[key] !== undefined) surplus--;
  return surplus === 0;
}

/** Deep equality that ignores key order and the sign of zero, and takes NaN as equal to itself. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') {
    if (typeof a === 'bigint') return Number.isInteger(b) && a === BigInt(b as number);
    return typeof b === 'bigint' ? equal(b, a) : Object.is(a, b);
  }
  if (isList(a)) return isList(b) && equalLists(a, b);
  if (isRecord(a)) return isRecord(b) && equalRecords(a, b);
  if (isSamples(a)) return isSamples(b) && equalSamples(a, b);
  return a instanceof DateTime && b instanceof DateTime && a.text === b.text;
}

/** Freezes records and lists at every depth, so that an accidental assignment throws. */
export function freeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value)) return value;
  Object.freeze(value);
  // Most parts are scalars, and a call for each of them shows in the time that a file takes to read.
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) if (typeof value[at] === 'object') freeze(value[at]);
  } else for (const key in value) if (typeof value[key] === 'object') freeze(value[key]);
  return value;
}

const LONGEST_QUOTE = 60;

function startOf(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A value as a message shows it: short, and on one line. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(startOf(value));
  if (isList(value)) return `a list of ${value.length}`;
  if (isSamples(value)) return `${value.length} samples`;
  if (isRecord(value)) return 'a group of keys';
  if (ArrayBuffer.isView(value) && 'length' in value) return `${value.length} numbers (${value.constructor.name})`;
  if (typeof value === 'function') return 'a function';
  return value === undefined ? 'nothing' : startOf(String(value));
}

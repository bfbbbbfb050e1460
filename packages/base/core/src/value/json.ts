import { fromCodeUnits } from '../text/encodings';
import { EditError } from './edit-error';
import type { Path } from './path';
import { DateTime, entriesOf, isList, isRecord, isSamples, type Value } from './value';

/** What `JSON.parse` gives. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

const TAGS = new Set(['$number', '$bigint', '$date', '$uint8', '$uint16', '$record']);

function toBase64(bytes: Uint8Array): string {
  return btoa(fromCodeUnits(bytes));
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function toBigEndian(samples: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(samples.byteLength);
  for (let index = 0; index < samples.length; index++) {
    const sample = samples[index] as number;
    bytes[2 * index] = sample >> 8;
    bytes[2 * index + 1] = sample;
  }
  return bytes;
}

function fromBigEndian(bytes: Uint8Array): Uint16Array {
  const view = new DataView(bytes.buffer);
  const samples = new Uint16Array(Math.ceil(bytes.length / 2));
  for (let index = 0; index < samples.length; index++) samples[index] = view.getUint16(2 * index);
  return samples;
}

function soleTag(record: object): string | undefined {
  const keys = Object.keys(record);
  return keys.length === 1 ? keys.find((key) => TAGS.has(key)) : undefined;
}

/**
 * Prepares a value for `JSON.stringify`. A type that JSON does not have becomes a one-key object, such as `{ "$date":
 * "…" }`.
 *
 * @example
 * ```js
 * import { toJson } from '@fl/core';
 *
 * console.log(JSON.stringify(toJson({ ceiling: Infinity })));
 * // → {"ceiling":{"$number":"Infinity"}}
 * ```
 */
export function toJson(value: unknown): Json {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $number: String(value) };
  if (typeof value === 'bigint') return { $bigint: String(value) };
  if (isList(value)) return value.map(toJson);
  if (isRecord(value)) {
    const record = Object.fromEntries(entriesOf(value).map(([key, child]) => [key, toJson(child)]));
    return soleTag(record) ? { $record: record } : record;
  }
  if (value instanceof DateTime) return { $date: value.text };
  if (!isSamples(value)) return (value ?? null) as Json;
  return value instanceof Uint16Array ? { $uint16: toBase64(toBigEndian(value)) } : { $uint8: toBase64(value) };
}

function untag(tag: string, text: unknown): Value {
  if (typeof text !== 'string') throw new TypeError();
  if (tag === '$bigint') return BigInt(text);
  if (tag === '$date') return new DateTime(text);
  if (tag === '$uint8') return fromBase64(text);
  if (tag === '$uint16') return fromBigEndian(fromBase64(text));
  if (tag === '$number' && /^(NaN|-?Infinity)$/.test(text)) return Number(text);
  throw new TypeError();
}

const DEEPEST_JSON = 1000;

function read(json: unknown, path: Path): Value {
  if (path.length > DEEPEST_JSON)
    throw new EditError(path.slice(0, 3), `it is nested more than ${DEEPEST_JSON} levels deep.`);
  if (isList(json)) return json.map((item, index) => (typeof item === 'object' ? read(item, [...path, index]) : item));
  if (!isRecord(json)) return json as Value;
  const tag = soleTag(json);
  const record = tag === undefined ? json : json.$record;
  if (isRecord(record)) {
    return Object.fromEntries(entriesOf(record).map(([key, child]) => [key, read(child, [...path, key])]));
  }
  try {
    return untag(tag ?? '', json[tag ?? '']);
  } catch {
    throw new EditError(path, `its "${tag}" is not valid.`);
  }
}

/** The inverse of `toJson`. Throws an `EditError` on a malformed tag. */
export function fromJson(json: unknown): Value {
  return read(json, []);
}

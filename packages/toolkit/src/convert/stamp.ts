import type { Json } from '@fl/core';
import { isRecord } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import type { JsonDocument } from './json-document';

const STAMP_LENGTH = 16;

/** Other tools sort keys, and YAML reads a long integer as a bigint. Neither is an edit. */
function canonical(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** A digest of a value that does not depend on its notation. */
export function stampOf(value: Json): string {
  return sha256(new TextEncoder().encode(JSON.stringify(value, canonical))).slice(0, STAMP_LENGTH);
}

/** The document with a stamp, which is above its value. */
export function stamped({ value, ...header }: JsonDocument): JsonDocument {
  return { ...header, stamp: stampOf(value), value };
}

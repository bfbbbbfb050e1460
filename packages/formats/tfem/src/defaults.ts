import { equal, type Value } from '@fl/core';
import { entriesOf, isList, isRecord, setKey } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';

/** Whether a value says nothing that leaving it out would not. */
export function isDefault(field: Field | undefined, value: Value): boolean {
  if (!field) return false;
  if (isRecord(value)) return entriesOf(value).every(([key, child]) => isDefault(childField(field, key), child));
  // A lone 0 stands for a vector of zeros.
  return equal(value, field.default) || (value === 0 && equal(field.default, [0, 0, 0]));
}

function strip(field: Field | undefined, value: Value): Value {
  if (typeof value === 'string') return value.replaceAll('"', "'");
  if (isList(value)) return value.map((item) => strip(field?.item, item));
  if (!isRecord(value)) return value;
  const kept = {};
  for (const key in value) {
    const child = field?.fields?.[key];
    const stripped = value[key] === undefined ? undefined : strip(child, value[key]);
    if (stripped !== undefined && !equal(stripped, child?.default)) setKey(kept, key, stripped);
  }
  return kept;
}

/** A value as TFEM would write it: without its defaults, and with apostrophes in place of double quotes. */
export function withoutDefaults<T>(field: Field, value: T): T {
  return strip(field, value as Value) as T;
}

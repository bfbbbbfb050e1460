import { equal, type Value, type ValueRecord } from '@fl/core';
import { entriesOf, getKey, isList, isRecord } from '@fl/core/format';
import { childField, type Field, variantFor } from '@fl/core/schema';
import { type FileKind, keysOf, layoutFor, type RecordKind, type Section, typeOf } from './layout';

// Whatever needs no change is returned as the same object, since that is how an edit tells which item is which.

function withKey(record: ValueRecord, key: string, value: Value | undefined): ValueRecord {
  return value === getKey(record, key) ? record : { ...record, [key]: value };
}

function normalizeList(kind: RecordKind, field: Field | undefined, items: Value | undefined): Value {
  if (!isList(items)) return items ?? [];
  const normal = items.map((item) => normalizeRow(kind, field?.item, item));
  return normal.every((item, index) => item === items[index]) ? items : normal;
}

function normalizeRow(kind: RecordKind | Section, declared: Field | undefined, value: Value): Value {
  let keys = keysOf(kind, value);
  if (!keys) return value;
  for (const [key, implied] of entriesOf(kind.implies?.(keys) ?? {})) {
    if (getKey(keys, key) === undefined) keys = withKey(keys, key, implied);
  }
  const field = declared && variantFor(declared, kind.only === undefined ? keys : value);
  const fieldOf = (key: string): Field | undefined => (key === kind.only ? field : field && childField(field, key));
  for (const column of layoutFor(kind, keys)?.columns ?? []) {
    if (!('key' in column)) continue;
    const given = getKey(keys, column.key);
    const wanted = given === undefined ? fieldOf(column.key)?.default : given;
    const type = typeOf(column, keys);
    // A number in an enum is one that has no name. It is not another way to write a name.
    if (typeof wanted === 'number' && type.names) continue;
    const spelled = wanted === undefined ? undefined : type.spell(wanted, '');
    const read = spelled === undefined ? given : type.read(spelled);
    if (!equal(read, given)) keys = withKey(keys, column.key, read);
  }
  for (const [key, child] of Object.entries('lists' in kind ? kind.lists : {})) {
    keys = withKey(keys, key, normalizeList(child, fieldOf(key), getKey(keys, key)));
  }
  return kind.only === undefined ? keys : (keys[kind.only] as Value);
}

/** Brings a value that a person wrote to what its file reads as: every list and cell present, and each of its own type. */
export function normalize({ sections, schema }: FileKind, value: Value): Value {
  if (!isRecord(value)) return value;
  return sections.reduce((root, section) => {
    const content = getKey(root, section.key);
    const field = childField(schema, section.key);
    if (section.repeats) return withKey(root, section.key, normalizeList(section, field, content));
    return content === undefined ? root : withKey(root, section.key, normalizeRow(section, field, content));
  }, value);
}

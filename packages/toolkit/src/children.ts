import { type Path, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';

/** The items of a list with their indexes, or the values of a record with their keys. A scalar has none. */
export function childEntries(value: unknown): Iterable<[string | number, Value]> {
  if (isList(value)) return value.entries();
  return isRecord(value) ? entriesOf(value) : [];
}

/** Whether a value is a list or a record. */
export function isGroup(value: unknown): boolean {
  return isList(value) || isRecord(value);
}

/** The list at a path, or an empty one if something else is there. */
export function listAt(root: unknown, path: Path): readonly Value[] {
  const list = valueAt(root, path);
  return isList(list) ? list : [];
}

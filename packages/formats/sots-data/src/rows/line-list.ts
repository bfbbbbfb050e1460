// What manifests, tables and the string table share: a list with one record to a line.
import { EditError, type Path, type Value, type ValueRecord } from '@fl/core';
import { type Change, diff, isList, isRecord, type ListChange, show } from '@fl/core/format';

/** The list under a key of a file's value, refusing a value of any other shape. */
export function listIn(value: Value, key: string, otherKeys: readonly string[] = []): readonly Value[] {
  const known = [key, ...otherKeys];
  if (!isRecord(value)) throw new EditError([], `the file holds ${known.join(' and ')}, not ${show(value)}.`);
  const stranger = Object.keys(value).find((name) => !known.includes(name));
  if (stranger !== undefined) throw new EditError([stranger], `the file holds only ${known.join(' and ')}.`);
  const { [key]: list = [] } = value;
  if (!isList(list)) throw new EditError([key], `it must be a list, not ${show(list)}.`);
  return list;
}

/** What a change to a file's value does to the list under one key. */
export function listChange(change: Change, key: string, otherKeys?: readonly string[]): ListChange | undefined {
  const [before, after] = [listIn(change.before, key, otherKeys), listIn(change.after, key, otherKeys)];
  const known = change.kind === 'record' ? change.changed.get(key) : undefined;
  return (known ?? diff(before, after, {}, [key])) as ListChange | undefined;
}

/** A row's record, refusing one with a key that has no column. */
export function rowIn(value: Value, columns: readonly string[], path: Path): ValueRecord {
  if (!isRecord(value)) throw new EditError(path, `a row is a group of keys, not ${show(value)}.`);
  const stranger = Object.keys(value).find((key) => !columns.includes(key));
  if (stranger !== undefined) throw new EditError([...path, stranger], `a row holds only ${columns.join(', ')}.`);
  return value;
}

// What manifests, tables and the string table share: a list with one record to a line.

import type { Value } from '@fl/core';
import { type Change, diff, type ListChange } from '@fl/core/format';
import { requireList, requireRecord } from '@fl/core/internal';

/** The list under a key of a file's value, refusing a value of any other shape. */
export function listIn(value: Value, key: string, otherKeys: readonly string[] = []): readonly Value[] {
  const { [key]: list = [] } = requireRecord(value, [], [key, ...otherKeys]);
  return requireList(list, [key]);
}

/** What a change to a file's value does to the list under one key. */
export function listChange(change: Change, key: string, otherKeys?: readonly string[]): ListChange | undefined {
  const before = listIn(change.before, key, otherKeys);
  const after = listIn(change.after, key, otherKeys);
  const known = change.kind === 'record' ? change.changed.get(key) : undefined;
  return (known ?? diff(before, after, {}, [key])) as ListChange | undefined;
}

import { type ByteEdit, EditError, type Value } from '@fl/core';
import { type Change, getKey, isList, isRecord, show } from '@fl/core/format';
import { sameBytes } from './bytes';
import type { Container, Dialect, Entry, Planned, Rebuilt } from './container';

/** One entry in an archive's value. */
export interface ArchiveEntry {
  /** As it is written in the archive. In a zip, a name that ends in a slash is a folder. */
  name: string;
  /** In a LAB only: the tag for its kind of file, by default the usual one for its extension. */
  type?: string;
  /** Decompressed. Absent only when it cannot be read, which is an error. */
  data: Uint8Array;
}

/** The value of an archive. */
export interface ArchiveContents {
  /** In the order of the index, duplicates included. */
  entries: ArchiveEntry[];
}

function itemsOf(value: Value): readonly Value[] {
  if (isRecord(value) && isList(value.entries) && Object.keys(value).length === 1) return value.entries;
  throw new EditError([], 'an archive must have only the key "entries", with a list as its value.');
}

function planEntry(
  dialect: Dialect,
  item: Value,
  position: number,
  source: Entry | undefined,
  isDataKept: boolean,
): Planned {
  const refuse = (key: string, reason: string) => new EditError(['entries', position, key], reason);
  if (!isRecord(item))
    throw new EditError(['entries', position], `an entry must have a name and data, but this is ${show(item)}.`);
  const keys = dialect.typeFor ? ['name', 'type', 'data'] : ['name', 'data'];
  const unknown = Object.keys(item).find((key) => !keys.includes(key));
  if (unknown !== undefined)
    throw refuse(unknown, `an entry of a ${dialect.name} can have only the keys ${keys.join(', ')}.`);
  const { name, type, data } = item;
  if (typeof name !== 'string') throw refuse('name', `it must be text, not ${show(name)}.`);
  if (type !== undefined && typeof type !== 'string') throw refuse('type', `it must be text, not ${show(type)}.`);
  if (source && isDataKept) return { name, type, source };
  if (!(data instanceof Uint8Array)) throw refuse('data', `it must be bytes, not ${show(data)}.`);
  return source ? { name, type, source, data } : { name, type, data };
}

/** The plan for an archive that is written from nothing. */
export function planValue(dialect: Dialect, value: Value): Planned[] {
  return itemsOf(value).map((item, position) => planEntry(dialect, item, position, undefined, false));
}

/** The plan that makes a change to an archive's value. */
export function planChange(dialect: Dialect, { entries }: Container, change: Change): Planned[] {
  const items = itemsOf(change.after);
  const list = change.kind === 'record' ? change.changed.get('entries') : undefined;
  if (list?.kind !== 'list') return planValue(dialect, change.after);
  return items.map((item, position) => {
    const source = list.sources[position] ?? -1;
    const within = list.changed.get(source);
    const isDataKept =
      !within ||
      (within.kind === 'record' && ![...within.added, ...within.removed, ...within.changed.keys()].includes('data'));
    return planEntry(dialect, item, position, entries[source], isDataKept);
  });
}

/** Gives the usual tag to each entry that has none, in a kind of archive that has tags. */
export function withTypes({ typeFor }: Dialect, value: Value): Value {
  if (!typeFor || !isRecord(value) || !isList(value.entries)) return value;
  const entries = value.entries.map((item) =>
    isRecord(item) && typeof item.name === 'string' && getKey(item, 'type') === undefined
      ? { ...item, type: typeFor(item.name) }
      : item,
  );
  return { ...value, entries };
}

/** The pieces that came out different. */
export function editsFrom(bytes: Uint8Array, pieces: readonly Rebuilt[]): ByteEdit[] {
  return pieces.filter((piece) => !sameBytes(piece.bytes, bytes.subarray(piece.start, piece.end)));
}

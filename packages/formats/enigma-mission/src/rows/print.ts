import { EditError, type Path, type Value, type ValueRecord } from '@fl/core';
import { entriesOf, getKey, isList, isRecord, nearest, show } from '@fl/core/format';
import type { CellType } from './cell-types';
import {
  type Column,
  type FileKind,
  isText,
  keysOf,
  type Layout,
  layoutFor,
  type RecordKind,
  type Section,
  typeOf,
  type ValueColumn,
} from './layout';

/** The line ending of a new file: the game runs on Windows. */
export const NEW_LINE = '\r\n';

function guess(name: unknown, names: readonly string[] = []): string {
  const near = typeof name === 'string' ? nearest(name, names) : undefined;
  return near === undefined ? '' : ` Did you mean ${show(near)}?`;
}

function refuseUnknownKeys(record: ValueRecord, known: readonly string[], path: Path): void {
  const [key] = entriesOf(record).find(([other]) => !known.includes(other)) ?? [];
  if (key === undefined) return;
  throw new EditError(
    [...path, key],
    `the file has no place for it.${guess(key, known) || ` The keys here are ${known.join(', ')}.`}`,
  );
}

function refuseValue(type: CellType, value: Value | undefined, path: Path): never {
  if (value === undefined) throw new EditError(path, `it is missing, and must be ${type.expects}.`);
  if (isRecord(value) && (type.kind === 'course' || type.kind === 'ammo'))
    refuseUnknownKeys(value, type.names ?? [], path);
  const advice = isRecord(value) ? '' : `, but is ${show(value)}`;
  throw new EditError(path, `it must be ${type.expects}${advice}.${guess(value, type.names)}`);
}

/** The path of a key of the row at `path`. */
export function keyPath({ only }: RecordKind, path: Path, key: string): Path {
  return key === only ? path : [...path, key];
}

/** One cell's text. `like` is its old spelling. */
export function spellCell(
  column: ValueColumn,
  keys: ValueRecord,
  path: Path,
  like: string,
  mayHoldTab: boolean,
): string {
  const [type, value] = [typeOf(column, keys), getKey(keys, column.key)];
  const spelled = (value === undefined ? undefined : type.spell(value, like)) ?? refuseValue(type, value, path);
  if (/[\r\n]/.test(spelled))
    throw new EditError(path, 'a line break would end the record, and the format has no escapes.');
  if (spelled.includes('\t') && !mayHoldTab)
    throw new EditError(path, 'a tab would end the field, and the format has no escapes.');
  return spelled;
}

function asList(value: Value | undefined, path: Path): readonly Value[] {
  if (value === undefined || isList(value)) return value ?? [];
  throw new EditError(path, `it must be a list, but is ${show(value)}.`);
}

function asRecord(value: ValueRecord | undefined, path: Path, shown: Value): ValueRecord {
  if (!value) throw new EditError(path, `it must be a group of keys, but is ${show(shown)}.`);
  return value;
}

/** A value's keys and the form to write them in. Refuses a value that no form has room for. */
export function shapeOf(kind: RecordKind | Section, value: Value, path: Path): { keys: ValueRecord; layout: Layout } {
  const keys = asRecord(keysOf(kind, value), path, value);
  const layout = layoutFor(kind, keys);
  if (!layout) {
    const selector = kind.layouts[0].columns[0] as ValueColumn;
    refuseValue(typeOf(selector, keys), getKey(keys, selector.key), [...path, selector.key]);
  }
  const known = layout.columns.flatMap((column) => ('key' in column ? column.key : []));
  refuseUnknownKeys(keys, 'lists' in kind ? [...known, ...Object.keys(kind.lists)] : known, path);
  return { keys, layout };
}

/** The text of a new cell, be it a value or a count. */
export function printCell(kind: RecordKind, column: Column, keys: ValueRecord, path: Path, mayHoldTab = false): string {
  if ('key' in column) return spellCell(column, keys, keyPath(kind, path, column.key), '', mayHoldTab);
  return String(asList(getKey(keys, column.counts), keyPath(kind, path, column.counts)).length);
}

/**
 * The lines of a row, or of a header and all that is under it. Text at the end of a line reads back with its tabs, so
 * a whole file keeps them, or some files could be converted one way only. An edit never brings one in.
 */
export function printLines(kind: RecordKind | Section, value: Value, path: Path, keepsTabs = false): string[] {
  const { keys, layout } = shapeOf(kind, value, path);
  const rest = keepsTabs && layout.columns.at(-1);
  const cells = layout.columns.map((column) => printCell(kind, column, keys, path, column === rest && isText(column)));
  const lists = Object.entries('lists' in kind ? kind.lists : {});
  const children = lists.flatMap(([key, child]) =>
    printList(child, getKey(keys, key), keyPath(kind, path, key), keepsTabs),
  );
  return [[kind.tag, ...cells].join('\t'), ...children];
}

function printList(kind: RecordKind, items: Value | undefined, path: Path, keepsTabs: boolean): string[] {
  return asList(items, path).flatMap((item, index) => printLines(kind, item, [...path, index], keepsTabs));
}

/** The file's sections by key. Refuses any other key. */
export function sectionsOf({ sections }: FileKind, value: Value): ValueRecord {
  const root = asRecord(isRecord(value) ? value : undefined, [], value);
  refuseUnknownKeys(
    root,
    sections.map(({ key }) => key),
    [],
  );
  return root;
}

export function printFile(file: FileKind, value: Value): string {
  const root = sectionsOf(file, value);
  const lines = file.sections.flatMap((section) => {
    const content = getKey(root, section.key);
    if (content === undefined) return [];
    return (section.repeats ? printList : printLines)(section, content, [section.key], true);
  });
  return lines.map((line) => line + NEW_LINE).join('');
}

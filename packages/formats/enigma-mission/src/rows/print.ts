import { EditError, type Path, type Value, type ValueRecord } from '@fl/core';
import { getKey, isRecord, nearest, show } from '@fl/core/format';
import { endLines, requireList, requireRecord } from '@fl/core/internal';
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

function refuseValue(type: CellType, value: Value | undefined, path: Path): never {
  if (value === undefined) throw new EditError(path, `it is missing, and must be ${type.expects}.`);
  if (isRecord(value) && (type.kind === 'course' || type.kind === 'ammo')) requireRecord(value, path, type.names ?? []);
  const advice = isRecord(value) ? '' : `, but is ${show(value)}`;
  const near = typeof value === 'string' ? nearest(value, type.names ?? []) : undefined;
  const guess = near === undefined ? '' : ` Did you mean ${show(near)}?`;
  throw new EditError(path, `it must be ${type.expects}${advice}.${guess}`);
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
  const type = typeOf(column, keys);
  const value = getKey(keys, column.key);
  const spelled = (value === undefined ? undefined : type.spell(value, like)) ?? refuseValue(type, value, path);
  if (/[\r\n]/.test(spelled))
    throw new EditError(path, 'a field cannot contain a line break, because the format has no escapes.');
  if (spelled.includes('\t') && !mayHoldTab)
    throw new EditError(path, 'a field cannot contain a tab, because the format has no escapes.');
  return spelled;
}

function asList(value: Value | undefined, path: Path): readonly Value[] {
  return value === undefined ? [] : requireList(value, path);
}

/** A value's keys and the form to write them in. Refuses a value that no form has room for. */
export function shapeOf(kind: RecordKind | Section, value: Value, path: Path): { keys: ValueRecord; layout: Layout } {
  const keys = requireRecord(keysOf(kind, value) ?? value, path);
  const layout = layoutFor(kind, keys);
  if (!layout) {
    const selector = kind.layouts[0].columns[0] as ValueColumn;
    refuseValue(typeOf(selector, keys), getKey(keys, selector.key), [...path, selector.key]);
  }
  const known = layout.columns.flatMap((column) => ('key' in column ? column.key : []));
  requireRecord(keys, path, 'lists' in kind ? [...known, ...Object.keys(kind.lists)] : known);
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
  const known = sections.map(({ key }) => key);
  return requireRecord(value, [], known);
}

export function printFile(file: FileKind, value: Value): string {
  const root = sectionsOf(file, value);
  const lines = file.sections.flatMap((section) => {
    const content = getKey(root, section.key);
    if (content === undefined) return [];
    return (section.repeats ? printList : printLines)(section, content, [section.key], true);
  });
  return endLines(lines, NEW_LINE);
}

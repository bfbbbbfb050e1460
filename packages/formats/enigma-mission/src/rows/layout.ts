import type { Span, Value, ValueRecord } from '@fl/core';
import { getKey, isRecord } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { type CellType, integer, word } from './cell-types';

/** A cell that holds the value of a key. */
export interface ValueColumn {
  key: string;
  /** A function where an earlier cell of the row decides. */
  type: CellType | ((row: ValueRecord) => CellType);
}

/** A cell that holds the number of rows in one of its header's lists. */
export interface CountColumn {
  counts: string;
  /** A count below the number of rows may be meant. */
  mayBeLower?: string;
}

export type Column = ValueColumn | CountColumn;

/** One form of a record. */
export interface Layout {
  columns: readonly Column[];
  /** The name in the first cell that selects this form. Forms without one are told apart by their width. */
  selector?: string;
}

/** One kind of line. */
export interface RecordKind {
  tag: string;
  /** The usual one first. */
  layouts: readonly [Layout, ...Layout[]];
  /** The one key that stands for the whole row, where its value is not a record. */
  only?: string;
  /** The keys that follow from a row's others. They are used where the row leaves them out. */
  implies?(row: ValueRecord): ValueRecord;
}

/** A header and the lists of rows under it, as one key of the file's value. */
export interface Section extends RecordKind {
  key: string;
  repeats: boolean;
  /** By key, in the order that they are written. */
  lists: Readonly<Record<string, RecordKind>>;
}

/** A kind of file. */
export interface FileKind {
  /** In the order that they are written. */
  sections: readonly Section[];
  schema: Field;
}

/** A record with one form. */
export function kind(tag: string, ...columns: Column[]): RecordKind {
  return { tag, layouts: [{ columns }] };
}

export function cell(key: string, type: CellType = integer): ValueColumn {
  return { key, type };
}

/** A cell whose type goes by the name in an earlier one. Where that has no name, the cell stays as it is written. */
export function dependent(key: string, on: string, types: Readonly<Record<string, CellType>>): ValueColumn {
  const byName = new Map<unknown, CellType>(Object.entries(types));
  return { key, type: (row) => byName.get(getKey(row, on)) ?? word };
}

export function typeOf(column: Column, row: ValueRecord): CellType {
  if (!('key' in column)) return integer;
  return typeof column.type === 'function' ? column.type(row) : column.type;
}

export function isText(column: Column | undefined): boolean {
  return column !== undefined && typeOf(column, {}).kind === 'text';
}

export function hasKey({ columns }: Layout, key: string): boolean {
  return columns.some((column) => 'key' in column && column.key === key);
}

/** A row's value as keys, also where one key stands for the whole row. */
export function keysOf({ only }: RecordKind, value: Value): ValueRecord | undefined {
  if (only !== undefined) return { [only]: value };
  return isRecord(value) ? value : undefined;
}

/** The form that a value is written in: the one that it selects, or else the first with room for most of its keys. */
export function layoutFor({ layouts }: RecordKind, row: ValueRecord): Layout | undefined {
  if (layouts.length === 1) return layouts[0];
  if (layouts[0].selector !== undefined) {
    const { key } = layouts[0].columns[0] as ValueColumn;
    return layouts.find(({ selector }) => selector === getKey(row, key));
  }
  const room = (layout: Layout): number =>
    Object.keys(row).filter((key) => row[key] !== undefined && hasKey(layout, key)).length;
  return layouts.reduce((best, layout) => (room(layout) > room(best) ? layout : best));
}

/** A line with a known tag. Its span leaves out the line ending. */
export interface Line extends Span {
  kind: RecordKind;
  tag: Span;
  /** The start of the next line. */
  next: number;
}

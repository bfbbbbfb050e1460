import { type Path, type Span, valueAt } from '@fl/core';
import { isList, isRecord, type Place } from '@fl/core/format';
import type { Cell } from './cells';
import { type Column, typeOf } from './layout';
import type { Block, Row, Rows } from './read';

function inRow(row: Row, [key, part, ...deeper]: Path): Place | undefined {
  if (key === undefined) return { kind: 'record', start: row.start, end: row.end, key: row.tag };
  const index = row.layout.columns.findIndex((column) => 'key' in column && column.key === key);
  const cell = row.cells[index];
  if (!cell || deeper.length > 0) return undefined;
  const { kind, names = [] } = typeOf(row.layout.columns[index] as Column, row.keys);
  if (part === undefined) return { kind, start: cell.start, end: cell.end };
  const value = valueAt(row.keys, [key]);
  if (!(isList(value) || isRecord(value)) || valueAt(value, [part]) === undefined) return undefined;
  return { kind: 'integer', ...dottedPart(cell, typeof part === 'number' ? part : names.indexOf(part)) };
}

function dottedPart({ start, end, text }: Cell, index: number): Span {
  let from = 0;
  for (let skipped = 0; skipped < index; skipped++) from = text.indexOf('.', from) + 1;
  const dot = text.indexOf('.', from);
  return { start: start + from, end: dot < 0 ? end : start + dot };
}

function spanning(kind: string, first: Row, last: Row | undefined): Place {
  return { kind, start: first.start, end: (last ?? first).end, key: first.tag };
}

function inBlock({ header, lists, rows }: Block, steps: Path): Place | undefined {
  const { only } = header.kind;
  if (steps.length === 0 && (only === undefined || lists.has(only))) return spanning('block', header, rows.at(-1));
  const path = only === undefined ? steps : [only, ...steps];
  const [key, index, ...rest] = path;
  const list = typeof key === 'string' ? lists.get(key) : undefined;
  if (!list) return inRow(header, path);
  if (index === undefined) {
    const [first] = list.rows;
    return first
      ? spanning('list', first, list.rows.at(-1))
      : { kind: 'list', start: header.end, end: header.end, key: header.tag };
  }
  const row = typeof index === 'number' ? list.rows[index] : undefined;
  return row && inRow(row, rest);
}

/** Where the value at a path is written. An empty list is at the end of its header, or of the file. */
export function locate({ text, file, blocks }: Rows, [key, ...steps]: Path): Place | undefined {
  if (key === undefined) return { kind: 'file', start: 0, end: text.length };
  const section = file.sections.find((other) => other.key === key);
  const all = blocks.get(String(key)) ?? [];
  if (!section?.repeats) return all[0] && inBlock(all[0], steps);
  const [index, ...rest] = steps;
  if (index === undefined) {
    return all[0]
      ? spanning('list', all[0].header, all.at(-1)?.rows.at(-1))
      : { kind: 'list', start: text.length, end: text.length };
  }
  const block = typeof index === 'number' ? all[index] : undefined;
  return block && inBlock(block, rest);
}

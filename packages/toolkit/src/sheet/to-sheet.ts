import type { Document, Value } from '@fl/core';
import { UsageError } from '../errors';
import { cellsOf, columnsOf, FILE_COLUMN, STAMP_COLUMN } from './columns';
import { writeCsv } from './csv';
import type { Table } from './grid';
import { stampOf } from './stamp';

/** The limit of Excel and LibreOffice. They silently drop further columns. */
const MOST_COLUMNS = 16_384;

export function tableOf(documents: ReadonlyMap<string, Document>): Table {
  const columns = columnsOf([...documents.values()].map(({ value }) => value as Value));
  if (columns.length + 2 > MOST_COLUMNS) {
    throw new UsageError(
      `These files need ${columns.length} columns, but a spreadsheet has at most ${MOST_COLUMNS}. Convert them to JSON instead.`,
    );
  }
  const rows = [...documents].map(([path, { value }]) => {
    const cells = cellsOf(value as Value);
    return [path, ...columns.map((column) => cells.get(column)), stampOf(cells)];
  });
  return [[FILE_COLUMN, ...columns, STAMP_COLUMN], ...rows];
}

/** A CSV file with one row for each document, by path, and one column for each value that any of them has. */
export function toSheet(documents: ReadonlyMap<string, Document>): Uint8Array {
  return writeCsv(tableOf(documents));
}

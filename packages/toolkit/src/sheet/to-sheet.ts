import type { Document, Value } from '@fl/core';
import { spellCell } from '@fl/csv';
import { UsageError } from '../errors';
import { cellFor, guard } from './cells';
import { cellsOf, columnsOf, FILE_COLUMN, STAMP_COLUMN, stampOf } from './columns';

/** What Excel and LibreOffice can open. They drop further columns without a word. */
const MOST_COLUMNS = 16_384;

/** A CSV file with one row for each document, by path, and one column for each value that any of them has. */
export function toSheet(documents: ReadonlyMap<string, Document>): Uint8Array {
  const columns = columnsOf([...documents.values()].map(({ value }) => value as Value));
  if (columns.length + 2 > MOST_COLUMNS) {
    throw new UsageError(
      `These files need ${columns.length} columns, and a spreadsheet has ${MOST_COLUMNS}. Convert them to JSON instead.`,
    );
  }
  const rows = [...documents].map(([path, { value }]) => {
    const cells = cellsOf(value as Value);
    const spelled = columns.map((column) => cells.get(column)).map((cell) => (cell === undefined ? '' : cellFor(cell)));
    return [guard(path), ...spelled, stampOf(cells)];
  });
  // Quoting what other separators would split keeps a cell whole, and so harmless, in a spreadsheet that expects those.
  const spell = (cell: string): string => spellCell(cell, ',', /[;\t]/.test(cell));
  const text = [[FILE_COLUMN, ...columns.map(guard), STAMP_COLUMN], ...rows]
    .map((row) => `${row.map(spell).join(',')}\r\n`)
    .join('');
  // Without the mark, Excel reads the system's code page.
  return new TextEncoder().encode(/[\x80-\uffff]/.test(text) ? `\ufeff${text}` : text);
}

import { type Document, EditError, equal, type Path, type Scalar, valueAt } from '@fl/core';
import { fieldAt } from '@fl/core/schema';
import { RefusalError } from '../errors';
import { readCell } from './cells';
import { readChosenStamp } from './chosen-stamp';
import { type Cells, cellsOf } from './columns';
import { nameOf, type Row, type Sheet } from './read-sheet';
import { isStampOf, wasExported } from './stamp';

/** A cell beside its file's value. `undefined` is an empty cell, or a key that the file does not have. */
export interface Difference {
  path: Path;
  column: string;
  text: string;
  old: Scalar | undefined;
  value: Scalar | undefined;
}

/** A row beside its file. */
export interface Comparison {
  row: Row;
  /** The values that the row represents, as they are in the file. */
  current: Cells;
  /** The cells that are filled in the sheet or in the file. */
  cells: Difference[];
  /** Those that differ from the file. */
  differences: Difference[];
  /** The differences that are not known to come from a later change to the file. */
  edits: Difference[];
}

/** A refusal or a failed edit, with the row that it is about. Any other error is itself. */
export function errorInRow(sheet: Sheet, row: Row, error: unknown): unknown {
  const place = `${sheet.name}, row ${row.number}`;
  if (error instanceof RefusalError)
    return new RefusalError(`${place}: ${error.message}`, error.diagnostics, error.document);
  if (!(error instanceof EditError)) return error;
  return new RefusalError(`${place} (${nameOf(row)}): ${error.message} Nothing was written.`);
}

function compareChosen(row: Row, current: Cells, all: Difference[]): Comparison {
  const stamp = readChosenStamp(row.stamp);
  // In a column that the user added, an empty cell deletes nothing.
  const cells = all.filter(({ column, text }) => row.stamp === '' || text.trim() !== '' || stamp.hasColumn(column));
  const differences = cells.filter(({ old, value }) => !equal(value, old));
  const edits = differences.filter(({ column, value }) => !stamp.wasExported(column, value));
  return { row, current, cells, differences, edits };
}

/** Compares a row with its file, or with nothing if the file is gone. */
export function compareRow(sheet: Sheet, row: Row, document: Document | undefined): Comparison {
  const held = valueAt(document?.value, row.path);
  const current: Cells = held === undefined ? new Map() : cellsOf(held);
  const cells = row.cells.flatMap(({ path, column, text }): Difference[] => {
    const old = current.get(column);
    if (text === '' && old === undefined) return [];
    const field = document && fieldAt(document.format.schema, [...row.path, ...path], document.value);
    try {
      return [{ path, column, text, old, value: readCell(text, { path, old, field }, sheet.decimalMark) }];
    } catch (error) {
      throw errorInRow(sheet, row, error);
    }
  });
  if (sheet.isChosen) return compareChosen(row, current, cells);
  const differences = cells.filter(({ old, value }) => !equal(value, old));
  const filled: Cells = new Map(cells.flatMap(({ column, value }) => (value === undefined ? [] : [[column, value]])));
  const isUntouched = differences.length === 0 || isStampOf(row.stamp, filled);
  if (isUntouched) return { row, current, cells, differences, edits: [] };
  // While the file is as it was, every difference is an edit, and nothing rests on the short digests.
  const edits = isStampOf(row.stamp, current)
    ? differences
    : differences.filter(({ column, value }) => !wasExported(row.stamp, column, value));
  return { row, current, cells, differences, edits };
}

import { type Document, EditError, equal, type Path, type Scalar, type Value } from '@fl/core';
import { fieldAt } from '@fl/core/schema';
import { RefusalError } from '../errors';
import { readCell } from './cells';
import { type Cells, cellsOf } from './columns';
import type { Row, Sheet } from './read-sheet';
import { isStampOf, wasExported } from './stamp';

/** A cell beside its file's value. `undefined` is an empty cell, or a key that the file lacks. */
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
  /** The file's values. */
  current: Cells;
  /** The cells that are filled in the sheet or in the file. */
  cells: Difference[];
  /** Those that differ from the file. */
  differences: Difference[];
  /** The differences that are not known to come from a later change to the file. */
  edits: Difference[];
}

/** Runs a step for one row, and names the row if an edit fails. */
export function inRow<Result>(sheet: Sheet, row: Row, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    const place = `${sheet.name}, row ${row.number}`;
    if (error instanceof RefusalError)
      throw new RefusalError(`${place}: ${error.message}`, error.diagnostics, error.document);
    if (!(error instanceof EditError)) throw error;
    throw new RefusalError(`${place} (${row.file}): ${error.message} Nothing was written.`);
  }
}

/** Compares a row with its file, or with nothing if the file is gone. */
export function compareRow(sheet: Sheet, row: Row, document: Document | undefined): Comparison {
  const current: Cells = document ? cellsOf(document.value as Value) : new Map();
  const cells = row.cells.flatMap(({ path, column, text }): Difference[] => {
    const old = current.get(column);
    if (text === '' && old === undefined) return [];
    const field = document && fieldAt(document.format.schema, path, document.value);
    const value = inRow(sheet, row, () => readCell(text, { path, old, field }, sheet.decimalMark));
    return [{ path, column, text, old, value }];
  });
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

// A sheet with the rows and columns that a query chooses.

import { formatPath, type Path, type Scalar, type Value } from '@fl/core';
import { fieldAt } from '@fl/core/schema';
import { isGroup } from '../children';
import { UsageError } from '../errors';
import type { Choice } from '../query/choose';
import type { TableQuery } from '../query/parse-query';
import { asScalar } from '../query/print';
import { meaningOf, type QueryRow, valueOfRow } from '../query/rows';
import { select, withDescendants } from '../query/select';
import type { QueryColumn } from '../query/syntax';
import { cellOf, isOwnColumn } from '../query/table';
import { chosenStampOf, MOST_CHOSEN_COLUMNS } from './chosen-stamp';
import {
  CHOSEN_STAMP_COLUMN,
  cellsOf,
  columnFor,
  columnsOf,
  FILE_COLUMN,
  ROW_COLUMN,
  readOnlyHeading,
} from './columns';
import type { Table } from './grid';
import { tableOf } from './to-sheet';

/** The sheet's name for a value of the row's own, or a column that is only shown. */
type SheetColumn = string | QueryColumn;

/** The single values that a column names in a row, from the row. `undefined` if it names something else. */
function placesIn(row: QueryRow, { expression }: QueryColumn): Path[] | undefined {
  const meaning = expression.kind === 'reference' ? meaningOf(row, expression) : undefined;
  if (meaning?.kind !== 'path' || meaning.from.length !== row.path.length) return undefined;
  const { document } = row.file;
  return select(document, meaning.selector, { from: row.path })
    .places.flatMap((place): Path[] => {
      if (place.value !== undefined)
        return withDescendants(place).flatMap(({ path, value }) => (isGroup(value) ? [] : [path]));
      // A key that no row has yet gets an empty column to fill in.
      const field = fieldAt(document.format.schema, place.path, document.value);
      if (!field || field.type === 'record' || field.type === 'map') return [];
      if (field.type !== 'list') return [place.path];
      return field.item?.fields || field.item?.item ? [] : [[...place.path, 0]];
    })
    .map((path) => path.slice(row.path.length));
}

function sheetColumns({ columns, rows }: Choice, query: TableQuery): SheetColumn[] {
  if (columns.length === 0) return columnsOf(rows.map(valueOfRow) as Value[]);
  const expanded = columns
    .filter((column) => !isOwnColumn(column, query))
    .flatMap((column): SheetColumn[] => {
      const places = rows.map((row) => placesIn(row, column));
      return places.every((paths) => paths !== undefined) ? places.flat().map(columnFor) : [column];
    });
  return [...new Set(expanded)];
}

function headingFor(column: SheetColumn): string {
  if (typeof column !== 'string') return readOnlyHeading(column.heading);
  return column.toLowerCase() === ROW_COLUMN ? JSON.stringify(column) : column || '.';
}

/** With whole files and all their columns, it is a sheet of the first layout, which every release reads. */
export function chosenTable(choice: Choice, query: TableQuery): Table {
  const hasPaths = query.rows !== undefined;
  if (!hasPaths && choice.columns.length === 0)
    return tableOf(new Map(choice.rows.map(({ file }) => [file.name, file.document])));
  const columns = sheetColumns(choice, query);
  if (columns.length > MOST_CHOSEN_COLUMNS) {
    throw new UsageError(
      `These rows need ${columns.length} columns, but a sheet with chosen rows or columns can have at most ${MOST_CHOSEN_COLUMNS}. Choose fewer with --columns.`,
    );
  }
  const editable = columns.filter((column) => typeof column === 'string');
  const rows = choice.rows.map((row) => {
    const cells = cellsOf(valueOfRow(row) as Value);
    const valueIn = (column: SheetColumn): Scalar | undefined =>
      typeof column === 'string' ? cells.get(column) : asScalar(cellOf(choice, row, column, query.round).value);
    const stamp = chosenStampOf(row.file.document, row.path, new Map(editable.map((name) => [name, cells.get(name)])));
    return [row.file.name, ...(hasPaths ? [formatPath(row.path) || '.'] : []), ...columns.map(valueIn), stamp];
  });
  return [[FILE_COLUMN, ...(hasPaths ? [ROW_COLUMN] : []), ...columns.map(headingFor), CHOSEN_STAMP_COLUMN], ...rows];
}

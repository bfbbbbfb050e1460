import { type Document, formatPath, type Path, type Value } from '@fl/core';
import { isList, isRecord, show } from '@fl/core/format';
import { fieldAt } from '@fl/core/schema';
import { isGroup } from '../children';
import { UsageError } from '../errors';
import type { PluginOptions } from '../plugins/plugins';
import type { Workspace } from '../workspace/workspace';
import { type Choice, chooseRows } from './choose';
import { forEveryItem } from './names';
import { listed, type TableQuery } from './parse-query';
import { roundTo } from './round';
import { filesOf, meaningOf, type QueryFile, type QueryRow, usageOf, valueOfRow } from './rows';
import { childrenOf, type Place, select, withDescendants } from './select';
import type { QueryColumn } from './syntax';

/** One cell of a table. */
export interface TableCell {
  /** `undefined` for an empty cell. */
  value: Value | undefined;
  /**
   * The value's path in the row's file, if the cell is a single place. `setValues` can edit it, even if it is empty.
   */
  path?: Path;
  /** The value is a figure or the result of arithmetic, and is not stored in a file. */
  isComputed?: boolean;
}

/** One row of a table. */
export interface TableRow {
  file: string;
  /** Where the row is in its file. Empty for a whole file. */
  path: Path;
  /** One for each heading. */
  cells: TableCell[];
}

/** The result of a `TableQuery`. */
export interface Table {
  /** Without `file` and `row`, which every row has as fields. */
  headings: string[];
  rows: TableRow[];
  /** What was left out, and why. */
  notes: string[];
}

/** A column that a query can use. */
export interface ColumnInfo {
  /** As it is written in a query. */
  name: string;
  kind: 'value' | 'figure';
  description: string;
}

/** A workspace, or documents by path. Figures that look at other files need a workspace. */
export type TableSource = Workspace | ReadonlyMap<string, Document>;

function filesIn(source: TableSource): QueryFile[] {
  return 'projectOf' in source ? filesOf(source) : [...source].map(([name, document]) => ({ name, document }));
}

/** The values that fit in a cell. Lists of blocks are left out, because they need their own rows. */
function flatPlaces(place: Place): Place[] {
  if (isRecord(place.value)) return childrenOf(place).flatMap(flatPlaces);
  return isList(place.value) && place.value.some(isGroup) ? [] : [place];
}

function everyColumn(rows: readonly QueryRow[]): QueryColumn[] {
  const places = rows.flatMap((row) => flatPlaces({ path: [], value: valueOfRow(row) }));
  return [...new Map(places.map(({ path }) => [formatPath(path), path]))].map(([name, path]) => {
    const heading = name === 'file' || name === 'row' ? `"${name}"` : name || '.';
    const steps = path.map((key) => ({ kind: 'key' as const, key: String(key) }));
    return { heading, expression: { kind: 'reference', name: undefined, selector: { text: heading, steps } } };
  });
}

/** Whether a column only repeats the `file` or `row` that every table starts with. */
export function isOwnColumn({ heading, expression }: QueryColumn, query: TableQuery): boolean {
  if (heading !== 'file' && (heading !== 'row' || query.rows === undefined)) return false;
  if (expression.kind === 'reference' && expression.selector.text === heading) return true;
  throw new UsageError(`The table already has a column named ${heading}. Choose another heading after "as".`);
}

export function cellOf(choice: Choice, row: QueryRow, { expression }: QueryColumn, round?: number): TableCell {
  const value = choice.resultOf(row, expression);
  const meaning = expression.kind === 'reference' ? meaningOf(row, expression) : undefined;
  if (meaning?.kind !== 'path') {
    const isRounded = typeof value === 'number' && round !== undefined;
    return { value: isRounded ? roundTo(value, round) : value, isComputed: true };
  }
  const [place, second] = select(row.file.document, meaning.selector, { from: meaning.from }).places;
  return place && !second && !isGroup(value) ? { value, path: place.path } : { value };
}

export async function tableOfFiles(
  files: readonly QueryFile[],
  query: TableQuery,
  options: PluginOptions,
): Promise<Table> {
  const isOneFormat = listed(query.columns).length === 0;
  const choice = await chooseRows(files, query, { ...options, isOneFormat });
  const asked = choice.columns.length > 0 ? choice.columns : everyColumn(choice.rows);
  const columns = asked.filter((column) => !isOwnColumn(column, query));
  const headings = columns.map(({ heading }) => heading);
  const twice = choice.columns.length > 0 && headings.find((heading, at) => headings.indexOf(heading) < at);
  if (twice) throw new UsageError(`Two columns are named ${show(twice)}. Leave one out, or rename it with "as".`);
  const rows = choice.rows.map((row) => ({
    file: row.file.name,
    path: row.path,
    cells: columns.map((column) => cellOf(choice, row, column, query.round)),
  }));
  const notes = choice.warnings();
  if (choice.leftOut > 0)
    notes.push(`Left out because they have other formats: ${choice.leftOut} of ${files.length} files.`);
  return { headings, rows, notes };
}

/**
 * Makes a table as `fl table` does. Its rows come from the formats that the query fits best. Rejects with a
 * `UsageError` for a malformed query or a name that no row has, and with a `RefusalError` if `rows` names nothing.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 * import { open, queryTable } from '@fl/toolkit';
 *
 * const workspace = await open(folderTree('test-corpus/fighters-legacy'));
 * const { rows } = await queryTable(workspace, { columns: 'warhead.damage', sort: '-warhead.damage' });
 * console.log(rows[0].file, rows[0].cells[0].value); // → weapons/dart.toml 60
 * ```
 */
export function queryTable(source: TableSource, query: TableQuery = {}, options: PluginOptions = {}): Promise<Table> {
  return tableOfFiles(filesIn(source), query, options);
}

export async function columnsOfFiles(
  files: readonly QueryFile[],
  query: TableQuery,
  options: PluginOptions,
): Promise<ColumnInfo[]> {
  const { rows, candidates } = await chooseRows(files, query, { ...options, isOneFormat: true });
  const values = new Map<string, ColumnInfo>();
  for (const row of rows) {
    const { format, value: root } = row.file.document;
    for (const { path, value } of withDescendants({ path: [], value: valueOfRow(row) })) {
      const inList = path.slice(0, path.findLastIndex((step) => typeof step === 'string') + 1);
      const name = forEveryItem(inList) || '.';
      if (isGroup(value) || values.has(name)) continue;
      const description = fieldAt(format.schema, [...row.path, ...inList], root)?.description ?? '';
      values.set(name, { name, kind: 'value', description });
    }
  }
  const figures = (candidates[0]?.figures ?? []).map(
    (figure): ColumnInfo => ({ name: usageOf(figure), kind: 'figure', description: figure.description }),
  );
  return [...figures, ...values.values()];
}

/** The figures and the value paths that a query's rows have, as `fl table --list-columns` gives them. */
export function listColumns(
  source: TableSource,
  query: TableQuery = {},
  options: PluginOptions = {},
): Promise<ColumnInfo[]> {
  return columnsOfFiles(filesIn(source), query, options);
}

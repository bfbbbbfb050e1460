// From files and a query to the rows that it means, in order. Tables, sheets, `get` and `set` all start here.

import type { Value } from '@fl/core';
import { show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { RefusalError, UsageError } from '../errors';
import { loadColumns, type PluginOptions } from '../plugins/plugins';
import { evaluate, holds, namesIn } from './evaluate';
import type { Result } from './functions';
import { isKnownIn, unknownName } from './names';
import { parseSelector } from './parse';
import { parseQuery, type TableQuery } from './parse-query';
import { type QueryFile, type QueryRow, rowsOf, scopeOf } from './rows';
import { describeMiss, isKnown } from './select';
import { compareCells } from './sort';
import type { Expression, QueryColumn, Selector } from './syntax';

/** The rows that a query selects. */
export interface Choice {
  /** Empty when the query names none. */
  columns: QueryColumn[];
  rows: QueryRow[];
  /** The same before `where`, `sort` and `top`. */
  candidates: QueryRow[];
  /** How many files are of a format that the query does not fit. */
  leftOut: number;
  /** Evaluates an expression for a row. */
  resultOf(row: QueryRow, expression: Expression): Result;
  /** Warnings for the arithmetic so far that met something other than a number. */
  warnings(): string[];
}

/** Options of `chooseRows`. */
export interface ChooseOptions extends PluginOptions {
  /** Where several formats fit equally well, take the one with the most files. */
  isOneFormat?: boolean;
}

/** The files by format, the most common first. Binary files count only where there is nothing else. */
function byFormat(files: readonly QueryFile[]): QueryFile[][] {
  const hasText = files.some(({ document }) => document.format.isText);
  const wanted = files.filter(({ document }) => document.format.isText || !hasText);
  const groups = groupBy(wanted, ({ document }) => document.format.id);
  // On a tie, a folder's files win over the tables that go with them, which contain only lists.
  const isTable = (group: QueryFile[]): number =>
    Number(group.every(({ document }) => Object.values(document.value ?? {}).every(Array.isArray)));
  return [...groups.values()].sort((a, b) => b.length - a.length || isTable(a) - isTable(b));
}

/** The error for a selector that names nothing in any of some files. */
export function noMatch(files: readonly QueryFile[], selector: Selector): RefusalError {
  const [first] = selector.steps;
  const start = { text: '', steps: first ? [first] : [] };
  const likeliest = files.find(({ document }) => document.format.isText && isKnown(document, start)) ?? files[0];
  const reason = likeliest ? describeMiss(likeliest.document, selector, likeliest.name) : '';
  return new RefusalError(files.length === 1 ? reason : `No file matches. ${reason}`.trim());
}

async function rowsByFormat(files: readonly QueryFile[], rows: string | undefined, options: PluginOptions) {
  const selector = rows === undefined ? undefined : parseSelector(rows);
  const groups: QueryRow[][] = [];
  for (const group of byFormat(files)) {
    const figures = await loadColumns(group[0]?.document.format.id ?? '', options);
    const found = group.flatMap((file) => rowsOf(file, selector, figures));
    if (found.length > 0) groups.push(found);
  }
  if (selector && groups.length === 0) throw noMatch(files, selector);
  return groups;
}

const formatOf = (rows: readonly QueryRow[] = []): string | undefined => rows[0]?.file.document.format.id;

/** The groups that have the most of the query's names. Throws a `UsageError` for a name that none of them has. */
function bestFitting(
  groups: readonly QueryRow[][],
  expressions: readonly Expression[],
  isOneFormat = false,
): QueryRow[][] {
  const names = expressions.flatMap(namesIn);
  const scored = groups.map((rows) => ({ rows, known: names.filter((name) => isKnownIn(rows, name)) }));
  const most = Math.max(...scored.map(({ known }) => known.length));
  const best = scored.filter(({ known }) => known.length === most).slice(0, isOneFormat ? 1 : undefined);
  const unknown = names.find((name) => !best.some(({ known }) => known.includes(name)));
  const fitting = best.map(({ rows }) => rows);
  if (!unknown) return fitting;
  const elsewhere = scored.find(({ known }) => known.includes(unknown));
  if (!elsewhere) throw unknownName(fitting.flat(), unknown);
  const name = unknown.kind === 'call' ? unknown.name : unknown.selector.text;
  throw new UsageError(
    `${name} belongs to the format ${formatOf(elsewhere.rows)}, but most of the query belongs to ${formatOf(fitting[0])}. Query one kind of file at a time.`,
  );
}

/** Throws a `UsageError` for a malformed query or an unknown name, and a `RefusalError` if `rows` names nothing. */
export async function chooseRows(
  files: readonly QueryFile[],
  query: TableQuery,
  options: ChooseOptions = {},
): Promise<Choice> {
  if (files.length === 0) throw new UsageError('fl does not recognise any of these files. Name a format with --as.');
  const groups = await rowsByFormat(files, query.rows, options);
  const { columns, sortKeys, conditions } = parseQuery(query, groups.flat());
  const expressions = [...[...columns, ...sortKeys].map(({ expression }) => expression), ...conditions];
  const fitting = bestFitting(groups, expressions, options.isOneFormat);
  const formats = new Set(fitting.map((rows) => formatOf(rows)));
  const positions = new Map(files.map((file, index) => [file, index]));
  const candidates = fitting.flat().sort((a, b) => (positions.get(a.file) ?? 0) - (positions.get(b.file) ?? 0));

  const notNumbers = new Map<QueryRow, Value>();
  const resultOf = (row: QueryRow, expression: Expression): Result =>
    evaluate(expression, { ...scopeOf(row), onNotNumber: (value) => notNumbers.set(row, value) });
  const keyed = candidates
    .filter((row) => conditions.every((condition) => holds(resultOf(row, condition))))
    .map((row) => ({ row, keys: sortKeys.map(({ expression }) => resultOf(row, expression)) }));
  keyed.sort((a, b) => {
    const orders = sortKeys.map(({ isDescending }, at) => compareCells(a.keys[at], b.keys[at], isDescending));
    return orders.find(Boolean) ?? 0;
  });
  return {
    columns,
    rows: keyed.slice(0, query.top).map(({ row }) => row),
    candidates,
    leftOut: files.filter(({ document }) => !formats.has(document.format.id)).length,
    resultOf,
    warnings: () =>
      [...notNumbers].slice(0, 1).map(([{ file }, value]) => {
        const advice = Array.isArray(value) ? ' Use min, max or sum to turn several values into one.' : '';
        return `Rows where arithmetic has no result, because a value is not a single number: ${notNumbers.size}. The first is in ${file.name}, which has ${show(value)}.${advice}`;
      }),
  };
}

// Reads the texts of a query. What some of them mean depends on the keys that the rows have.
import { UsageError } from '../errors';
import { parseColumn, parseExpression, parseSelector, parseSortKey, splitList } from './parse';
import { checkDecimals } from './round';
import type { QueryRow } from './rows';
import { selectExisting } from './select';
import type { Expression, QueryColumn, Selector, SortKey } from './syntax';

/** A query for a table. Each field is written like the option of `fl table` with the same name. */
export interface TableQuery {
  /** A selector for the values that are the rows, such as `tech[*]`. By default each file is a row. */
  rows?: string | undefined;
  /**
   * Value paths, arithmetic and figures, such as `dps / weapon.cost as value`. A text may list several, with
   * commas.
   */
  columns?: string | readonly string[] | undefined;
  /** Conditions that a row must all meet. */
  where?: string | readonly string[] | undefined;
  /** Expressions or headings to sort by, the first one deciding. `-dps` or `dps desc` puts the highest first. */
  sort?: string | readonly string[] | undefined;
  /** Keep only this many rows. */
  top?: number | undefined;
  /** The decimals of computed numbers. */
  round?: number | undefined;
}

export const listed = (texts: string | readonly string[] | undefined): string[] => [texts ?? []].flat();

/** Whether a query has any part. */
export function isAsked({ rows, columns, where, sort, top, round }: TableQuery): boolean {
  return [rows, columns, where, sort, top, round].flat().some((part) => part !== undefined);
}

/** `max-speed` is that key where a row has it, and otherwise a subtraction. */
function asLiteralPath(text: string, rows: readonly QueryRow[]): Expression | undefined {
  if (/^[a-z_][\w.]*$/i.test(text)) return undefined;
  let selector: Selector;
  try {
    selector = parseSelector(text);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
  const has = ({ file, path }: QueryRow): boolean => selectExisting(file.document, selector, { from: path }).length > 0;
  return rows.some(has) ? { kind: 'reference', selector, name: undefined } : undefined;
}

/** An expression with each heading that `as` gave replaced by its column. */
function withHeadings(expression: Expression, headed: ReadonlyMap<string, Expression>): Expression {
  const within = (inner: Expression): Expression => withHeadings(inner, headed);
  if (expression.kind === 'reference') {
    const [step, second] = expression.selector.steps;
    return (step?.kind === 'key' && !second && headed.get(step.key)) || expression;
  }
  if ('args' in expression) return { ...expression, args: expression.args.map(within) };
  if ('operand' in expression) return { ...expression, operand: within(expression.operand) };
  if ('operands' in expression) return { ...expression, operands: expression.operands.map(within) };
  if ('left' in expression) return { ...expression, left: within(expression.left), right: within(expression.right) };
  return expression;
}

/** Throws a `UsageError` for a malformed query. */
export function parseQuery(query: TableQuery, rows: readonly QueryRow[]) {
  const { top, round } = query;
  checkDecimals(round);
  if (top !== undefined && !(Number.isInteger(top) && top > 0))
    throw new UsageError(`--top takes a whole number above 0, not ${top}.`);

  const headed = new Map<string, Expression>();
  function readColumn(text: string): QueryColumn {
    const literal = asLiteralPath(text, rows);
    const column = literal ? { heading: text, expression: literal } : parseColumn(text);
    if (column.heading !== text) headed.set(column.heading, column.expression);
    return column;
  }

  function readSortKey(text: string): SortKey {
    // A heading or a key may have spaces and symbols, and needs no quotes where it stands alone.
    const name = text.replace(/^-| desc$/, '');
    const named = headed.get(name) ?? asLiteralPath(name, rows);
    if (named) return { expression: named, isDescending: name !== text };
    const { expression, isDescending } = parseSortKey(text);
    return { expression: withHeadings(expression, headed), isDescending };
  }

  const columns = listed(query.columns).flatMap(splitList).map(readColumn);
  const sortKeys = listed(query.sort).flatMap(splitList).map(readSortKey);
  const conditions = listed(query.where).map((text) => withHeadings(parseExpression(text), headed));
  return { columns, sortKeys, conditions };
}

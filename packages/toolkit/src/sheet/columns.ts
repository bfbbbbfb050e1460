import { formatPath, type Path, type Scalar, type Value } from '@fl/core';
import { addToGroup } from '@fl/core/internal';
import { childEntries, isGroup } from '../children';

/** The column that says which file a row is. */
export const FILE_COLUMN = 'file';
/** The column of stamps. Its name holds the version of the sheet's layout. */
export const STAMP_COLUMN = 'fl:1';
/** The same in a sheet with chosen rows or columns, whose stamps differ. */
export const CHOSEN_STAMP_COLUMN = 'fl:2';
/** The column that says where in its file a row is. */
export const ROW_COLUMN = 'fl:row';

const READ_ONLY = ' (not saved)';

/** The heading of a column that fl computes, and never writes back. */
export const readOnlyHeading = (heading: string): string => `# ${heading}${READ_ONLY}`;
export const isReadOnlyHeading = (heading: string): boolean => heading.startsWith('#') && heading.endsWith(READ_ONLY);

/** A value's scalars, by the name of their column. */
export type Cells = Map<string, Scalar>;

/** A path as a heading. One that could pass for a column of the sheet's own is quoted. */
export function columnFor(path: Path): string {
  const name = formatPath(path);
  return /^(file|fl:\d+)$/i.test(name) ? JSON.stringify(name) : name;
}

export function cellsOf(root: Value): Cells {
  const cells: Cells = new Map();
  const visit = (value: Value, path: Path): void => {
    if (!isGroup(value)) cells.set(columnFor(path), value as Scalar);
    for (const [step, child] of childEntries(value)) visit(child, [...path, step]);
  };
  visit(root, []);
  return cells;
}

/** The columns that some values need, with the keys of one block side by side. */
export function columnsOf(values: readonly Value[], path: Path = []): string[] {
  const children = new Map<string | number, Value[]>();
  for (const value of values) {
    for (const [step, child] of childEntries(value)) addToGroup(children, step, child);
  }
  const own = values.some((value) => !isGroup(value)) ? [columnFor(path)] : [];
  return [...own, ...[...children].flatMap(([step, below]) => columnsOf(below, [...path, step]))];
}

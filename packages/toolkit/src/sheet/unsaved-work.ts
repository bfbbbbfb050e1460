// What would be lost if a sheet were replaced by a new one.
import { type Document, equal, formatPath, type Path } from '@fl/core';
import { RefusalError } from '../errors';
import { type Cells, columnFor } from './columns';
import { type Comparison, compareRow, type Difference } from './compare-row';
import { someOf } from './damage';
import { nameOf, type Sheet } from './read-sheet';

/** The outermost list that a value is in. */
function listOf(path: Path): string | undefined {
  const depth = path.findIndex((step) => typeof step === 'number');
  return depth < 0 ? undefined : formatPath(path.slice(0, depth));
}

/** Filled cells under the columns that they have once the gaps in their lists are closed. */
function withoutGaps(cells: readonly Difference[]): Cells {
  const filled = cells.filter(({ value }) => value !== undefined);
  const indexes = new Map<string, Set<number>>();
  for (const { path } of filled) {
    for (const [depth, step] of path.entries()) {
      const list = formatPath(path.slice(0, depth));
      if (typeof step === 'number') indexes.set(list, (indexes.get(list) ?? new Set<number>()).add(step));
    }
  }
  const closed: Cells = new Map();
  for (const { path, value } of filled) {
    const moved = path.map((step, depth) => {
      if (typeof step !== 'number') return step;
      return [...(indexes.get(formatPath(path.slice(0, depth))) ?? [])].filter((index) => index < step).length;
    });
    if (value !== undefined) closed.set(columnFor(moved), value);
  }
  return closed;
}

/**
 * The edits that are not in the file. Applying a row closes the gaps in its lists, so items may be in other columns.
 */
function unapplied({ cells, current, edits }: Comparison): Difference[] {
  const editedLists = new Set(edits.flatMap(({ path }) => listOf(path) ?? []));
  const appliedLists = [...editedLists].filter((list) => {
    const items = cells.filter(({ path }) => listOf(path) === list);
    const closed = withoutGaps(items);
    const columns = [...closed.keys(), ...items.map(({ column }) => column)];
    return columns.every((column) => equal(closed.get(column), current.get(column)));
  });
  return edits.filter(({ path }) => !appliedLists.some((list) => list === listOf(path)));
}

/** Throws a `RefusalError` if a sheet holds edits that its files do not have, or anything else that the user added. */
export function refuseIfWorkIsLost(sheet: Sheet, documents: ReadonlyMap<string, Document>): void {
  const edits = sheet.rows.flatMap((row) => {
    const place = `row ${row.number} (${nameOf(row)})`;
    try {
      return unapplied(compareRow(sheet, row, documents.get(row.file))).map(({ column }) => `${place}, ${column}`);
    } catch (error) {
      // fl can read every cell that it writes, so this one was edited.
      if (error instanceof RefusalError) return [place];
      throw error;
    }
  });
  if (edits.length > 0) {
    throw new RefusalError(
      `${sheet.name} contains edits that are not in the files: ${someOf(edits)}. Apply them first with --onto, name another file, or discard them with --force.`,
    );
  }
  if (sheet.additions.length > 0) {
    throw new RefusalError(
      `${sheet.name} contains your own additions, which a new sheet would not have: ${someOf(sheet.additions)}. Name another file, or discard them with --force.`,
    );
  }
}

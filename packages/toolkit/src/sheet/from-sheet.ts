import { type Document, EditError, equal, formatPath, type Path, type Scalar, type Value, valueAt } from '@fl/core';
import { isList, isRecord, nearest, setKey, show } from '@fl/core/format';
import { fieldAt } from '@fl/core/schema';
import { didYouMean, RefusalError } from '../errors';
import { refuseIfWorse } from '../set/guard';
import { readCell } from './cells';
import { type Cells, cellsOf, columnFor, stampOf } from './columns';
import { type Row, readSheet, type Sheet } from './read-sheet';

/** Options of `fromSheet`. */
export interface SheetOptions {
  /** The sheet's name, for messages. */
  path?: string | undefined;
  /** Write over values that changed after the sheet was made, and make edits that add an error. */
  force?: boolean | undefined;
}

/** A cell that differs from its file. Without a value, it was emptied. */
interface CellChange {
  path: Path;
  value: Scalar | undefined;
}

/** Orders paths by their list indexes, whatever order the columns are in. */
function byIndexes(a: CellChange, b: CellChange): number {
  const [left, right] = [a, b].map(({ path }) => path.filter((step) => typeof step === 'number')) as [
    number[],
    number[],
  ];
  const at = left.findIndex((index, depth) => index !== right[depth]);
  return at < 0 ? left.length - right.length : (left[at] ?? 0) - (right[at] ?? -1);
}

/** Sets a value, making what is missing on the way. `appended` keeps a new list item's cells together. */
function put(draft: unknown, { path, value }: CellChange, original: unknown, appended: Map<string, number>): void {
  let parent = draft;
  for (const [depth, written] of path.entries()) {
    if (typeof written === 'number' ? !isList(parent) : !isRecord(parent)) {
      throw new EditError(path, `${formatPath(path.slice(0, depth))} is ${show(parent)} in this file.`);
    }
    const here = path.slice(0, depth + 1);
    // A list has no gaps, so an item past its end goes straight after the last.
    const isNewItem = typeof written === 'number' && valueAt(original, here) === undefined;
    const step = isNewItem ? (appended.get(formatPath(here)) ?? (parent as unknown[]).length) : written;
    if (isNewItem) appended.set(formatPath(here), step as number);
    const old = valueAt(parent, [step]);
    if (depth < path.length - 1) {
      if (old === undefined) setKey(parent as object, String(step), typeof path[depth + 1] === 'number' ? [] : {});
      parent = valueAt(parent, [step]);
    } else if (isList(old) || isRecord(old))
      throw new EditError(path, `it is ${show(old)} in this file, not one value.`);
    else setKey(parent as object, String(step), value);
  }
}

/** Removes a value, and each list or block that this leaves empty. */
function remove(draft: unknown, path: Path): void {
  const parent = valueAt(draft, path.slice(0, -1)) as object;
  if (Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
  else Reflect.deleteProperty(parent, String(path.at(-1)));
  if (path.length > 1 && Object.keys(parent).length === 0) remove(draft, path.slice(0, -1));
}

function applyRow(document: Document, row: Row, { decimalMark }: Sheet, force: boolean | undefined): Document {
  const current = cellsOf(document.value as Value);
  const wanted: Cells = new Map();
  const changes: CellChange[] = [];
  for (const { path, text } of row.cells) {
    const old = current.get(columnFor(path));
    const value =
      text === '' && old === undefined
        ? undefined
        : readCell(text, { path, old, field: fieldAt(document.format.schema, path, document.value) }, decimalMark);
    if (value !== undefined) wanted.set(columnFor(path), value);
    if (!equal(value, old)) changes.push({ path, value });
  }
  // A row that nobody touched has nothing to say, however its file has changed since.
  if (changes.length === 0 || row.stamp === stampOf(wanted)) return document;
  if (row.stamp !== '' && row.stamp !== stampOf(current) && !force) {
    throw new RefusalError(
      `${document.path} has changed since the sheet was made, and writing its row would undo the change. Convert it again, or use --force.`,
    );
  }

  changes.sort(byIndexes);
  const edited = document.edit((draft) => {
    const appended = new Map<string, number>();
    for (const change of changes) if (change.value !== undefined) put(draft, change, document.value, appended);
    for (const change of changes.toReversed()) if (change.value === undefined) remove(draft, change.path);
  });
  if (!force) refuseIfWorse(document, edited);
  return edited;
}

/**
 * Writes an edited sheet into the documents that it was made from, and gives those that changed, by path. Only the
 * values of changed cells differ. Throws a `RefusalError` if any row cannot be written.
 */
export function fromSheet(
  bytes: Uint8Array,
  documents: ReadonlyMap<string, Document>,
  { path = 'The sheet', force }: SheetOptions = {},
): Map<string, Document> {
  const sheet = readSheet(bytes, path);
  const changed = new Map<string, Document>();
  for (const row of sheet.rows) {
    const place = `${path}, row ${row.number}`;
    const document = documents.get(row.file);
    if (!document) {
      throw new RefusalError(
        `${place}: there is no file ${show(row.file)}, and a sheet makes no new ones.${didYouMean(nearest(row.file, documents.keys()))}`,
      );
    }
    try {
      const edited = applyRow(document, row, sheet, force);
      if (edited !== document) changed.set(row.file, edited);
    } catch (error) {
      throw error instanceof EditError
        ? new RefusalError(`${place} (${row.file}): ${error.message} Nothing was written.`)
        : error;
    }
  }
  return changed;
}

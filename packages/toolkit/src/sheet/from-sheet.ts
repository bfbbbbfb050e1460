import {
  type Document,
  EditError,
  equal,
  formatPath,
  type Json,
  type Path,
  type Scalar,
  toJson,
  valueAt,
} from '@fl/core';
import { nearest, show } from '@fl/core/format';
import { refuseIfWorse } from '../changes/guard';
import { didYouMean, RefusalError } from '../errors';
import { keepReferencesAfter, type ReferenceOptions } from '../set/positions/keep-references';
import { readChosenStamp } from './chosen-stamp';
import { CHOSEN_STAMP_COLUMN, columnFor, STAMP_COLUMN } from './columns';
import { type Comparison, compareRow, type Difference, errorInRow } from './compare-row';
import { readCsvGrid } from './csv';
import { damageIn, someOf } from './damage';
import { nameOf, type Row, readSheet, type Sheet } from './read-sheet';
import { isStampOf } from './stamp';
import { writeRow } from './write-row';

/** Options of `fromSheet`. */
export interface SheetOptions {
  /** The sheet's name, for messages. */
  path?: string | undefined;
  /** Write over values that changed after the sheet was made, and make edits that add an error or look like damage. */
  force?: boolean | undefined;
}

/** A value that a sheet changes. `old` is `null` for a key that is added, and `new` for one that is deleted. */
export interface CellChange {
  /** As in the sheet's `file` column. */
  file: string;
  /** The value's path from the top of the file. */
  column: string;
  old: Json;
  new: Json;
}

/** What a sheet does to its files. */
export interface SheetImport {
  /** The documents that changed, by path. */
  changed: Map<string, Document>;
  cells: CellChange[];
  warnings: string[];
  /** The files whose values differ from their rows only because they changed later. They are left alone. */
  newer: string[];
}

const jsonOf = (value: Scalar | undefined): Json => (value === undefined ? null : toJson(value));

function documentFor(sheet: Sheet, row: Row, documents: ReadonlyMap<string, Document>): Document {
  const document = documents.get(row.file);
  if (document) return document;
  const remedy = didYouMean(nearest(row.file, documents.keys())) || ' In a row of your own, leave the file cell empty.';
  throw new RefusalError(
    `${sheet.name}, row ${row.number}: there is no file ${show(row.file)}, and a sheet cannot create files.${remedy}`,
  );
}

const REMAKE = 'Convert the folder to a new sheet and copy your edits into it';

/** Throws a `RefusalError` if what an edited row represents is no longer what it was. */
function refuseIfStale(sheet: Sheet, { row, current }: Comparison, document: Document, force: boolean): void {
  const name = nameOf({ ...row, file: document.path });
  const chosen = sheet.isChosen && row.stamp !== '' ? readChosenStamp(row.stamp) : undefined;
  if (valueAt(document.value, row.path) === undefined)
    throw new RefusalError(
      `${sheet.name}, row ${row.number}: there is no ${name}, and a sheet cannot add items. Delete the row, or add the item to the file first.`,
    );
  // Not even --force writes one tech's values into another.
  if (chosen && !chosen.isSameItem(document, row.path))
    throw new RefusalError(
      `${sheet.name}, row ${row.number}: ${name} is no longer the same item as when the sheet was made. ${REMAKE}.`,
    );
  if (force || row.stamp === '') return;
  if (chosen ? chosen.isUnchanged(document, row.path) : isStampOf(row.stamp, current)) return;
  throw new RefusalError(
    `${name} has changed since the sheet was made, and writing its row ${chosen ? 'could' : 'would'} undo the change. ${REMAKE}, or use --force.`,
  );
}

/** A cell to write, with its path from the top of the file. */
type Write = Difference & { row: Row };

function writesOf(sheet: Sheet, { row, differences, edits }: Comparison): Write[] {
  return (sheet.isChosen ? edits : differences).map((cell) => {
    const path = [...row.path, ...cell.path];
    return { ...cell, row, path, column: columnFor(path) };
  });
}

/** A row may be inside another, so that one value has two cells. */
function withoutTwins(sheet: Sheet, writes: readonly Write[]): Write[] {
  const byColumn = new Map<string, Write>();
  for (const write of writes) {
    const twin = byColumn.get(write.column);
    if (twin && !equal(twin.value, write.value)) {
      throw new RefusalError(
        `${sheet.name}: rows ${twin.row.number} and ${write.row.number} give ${formatPath(write.path)} different values. Keep one.`,
      );
    }
    byColumn.set(write.column, write);
  }
  return [...byColumn.values()];
}

function placeOf(error: unknown): Path {
  if (error instanceof EditError) return error.path;
  return error instanceof RefusalError ? (error.diagnostics[0]?.path ?? []) : [];
}

/** Writes all the rows of one file in one edit, so that each path means what it did in the sheet. */
function writeFile(
  sheet: Sheet,
  document: Document,
  writes: readonly Write[],
  options: ReferenceOptions & SheetOptions,
) {
  try {
    const kept = keepReferencesAfter(document, writeRow(document, writes), options);
    if (!options.force) refuseIfWorse(document, kept.document);
    return kept;
  } catch (error) {
    const place = placeOf(error);
    const rows = [...new Set(writes.map(({ row }) => row))];
    const row = rows.find((one) => one.path.every((step, depth) => step === place[depth])) ?? (rows[0] as Row);
    throw errorInRow(sheet, row, error);
  }
}

/** Determines what a sheet changes. Throws a `RefusalError` if any row cannot be written. */
export function importSheet(
  sheet: Sheet,
  documents: ReadonlyMap<string, Document>,
  force = false,
  references?: ReferenceOptions['references'],
): SheetImport {
  const comparisons = sheet.rows.map((row) => {
    const document = documentFor(sheet, row, documents);
    return { ...compareRow(sheet, row, document), document };
  });
  const damage = damageIn(sheet, comparisons);
  const likely = damage.filter(({ isLikely }) => isLikely);
  if (likely.length > 0 && !force) {
    const causes = likely.map(({ message }) => `In ${sheet.name}, ${message}`).join(' ');
    throw new RefusalError(`${causes} Nothing was written. If you meant these changes, use --force.`);
  }

  const warnings = damage.map(({ message }) => `In ${sheet.name}, ${message}`);
  const result: SheetImport = { changed: new Map(), cells: [], warnings, newer: [] };
  const unstamped: string[] = [];
  const byFile = new Map<string, { document: Document; writes: Write[] }>();
  for (const comparison of comparisons) {
    const { row, document, differences, edits } = comparison;
    // An unedited row is skipped, even if its file has changed since.
    if (edits.length === 0) {
      if (differences.length > 0) result.newer.push(nameOf(row));
      continue;
    }
    if (row.stamp === '') unstamped.push(nameOf(row));
    refuseIfStale(sheet, comparison, document, force);
    const file = byFile.get(row.file) ?? { document, writes: [] };
    file.writes.push(...writesOf(sheet, comparison));
    byFile.set(row.file, file);
  }
  for (const [file, { document, writes: all }] of byFile) {
    const writes = withoutTwins(sheet, all);
    const { document: edited, notes } = writeFile(sheet, document, writes, { references, force });
    warnings.push(...notes);
    if (edited === document) continue;
    result.changed.set(file, edited);
    for (const { column, old, value } of writes)
      result.cells.push({ file, column, old: jsonOf(old), new: jsonOf(value) });
  }
  if (unstamped.length > 0) {
    warnings.push(
      `${sheet.name} has no stamp in the column ${sheet.isChosen ? CHOSEN_STAMP_COLUMN : STAMP_COLUMN} for ${someOf(unstamped)}. Without one, fl cannot tell your edits from later changes to the file, and the sheet's values replace both. Check the list of changed cells.`,
    );
  }
  return result;
}

/**
 * Writes an edited CSV sheet into the documents that it was made from, and gives those that changed, by path. Only the
 * values of changed cells differ. Throws a `RefusalError` if any row cannot be written.
 */
export function fromSheet(
  bytes: Uint8Array,
  documents: ReadonlyMap<string, Document>,
  { path = 'The sheet', force }: SheetOptions = {},
): Map<string, Document> {
  return importSheet(readSheet(readCsvGrid(bytes), path), documents, force).changed;
}

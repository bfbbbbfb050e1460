import { type Document, type Json, type Scalar, toJson } from '@fl/core';
import { nearest, show } from '@fl/core/format';
import { refuseIfWorse } from '../changes/guard';
import { didYouMean, RefusalError } from '../errors';
import { keepReferencesAfter, type ReferenceOptions } from '../set/positions/keep-references';
import { compareRow, inRow } from './compare-row';
import { readCsvGrid } from './csv';
import { damageIn, someOf } from './damage';
import { type Row, readSheet, type Sheet } from './read-sheet';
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
    `${sheet.name}, row ${row.number}: there is no file ${show(row.file)}, and a sheet makes no new ones.${remedy}`,
  );
}

/** Works out what a sheet changes. Throws a `RefusalError` if any row cannot be written. */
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
  for (const { row, document, current, differences, edits } of comparisons) {
    // A row that nobody touched has nothing to say, however its file has changed since.
    if (edits.length === 0) {
      if (differences.length > 0) result.newer.push(row.file);
      continue;
    }
    if (row.stamp === '') unstamped.push(row.file);
    else if (!force && !isStampOf(row.stamp, current)) {
      throw new RefusalError(
        `${document.path} has changed since the sheet was made, and writing its row would undo the change. Convert the folder to a new sheet and copy your edits into it, or use --force.`,
      );
    }
    const { document: edited, notes } = inRow(sheet, row, () =>
      keepReferencesAfter(document, writeRow(document, differences), { references, force }),
    );
    warnings.push(...notes);
    if (!force) inRow(sheet, row, () => refuseIfWorse(document, edited));
    if (edited === document) continue;
    result.changed.set(row.file, edited);
    for (const { column, old, value } of differences)
      result.cells.push({ file: row.file, column, old: jsonOf(old), new: jsonOf(value) });
  }
  if (unstamped.length > 0) {
    warnings.push(
      `${sheet.name} has no stamp in the column fl:1 for ${someOf(unstamped)}. Without one, fl cannot tell your edits from later changes to the file, and the sheet's values replace both. Check the list of changed cells.`,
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

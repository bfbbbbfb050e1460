import { type Document, EditError, equal, type Format, type ParseOptions } from '@fl/core';
import { findUnencodable } from '@fl/core/format';
import { bringsError, checkWritten, freshFile, write } from './check-step';
import { checkFreshWriting, checkIdentity, checkJson, checkTotal, LawViolation } from './law';
import { checkOtherLines } from './locality/other-lines';
import { tryScalarEdit } from './locality/scalar-edit';
import { applied, describe, type Operation, type Step } from './step';
import { rearrangementsOf, scalarEdits } from './trial-edits';

/** Options of `checkLaws`. */
export interface LawOptions extends ParseOptions {
  /** How many scalars to try changing, spread evenly over the file. 8 by default. */
  edits?: number;
  /** How many entries to try inserting, removing or moving. Half of `edits` by default. */
  rearrangements?: number;
}

/** A trial edit that a format would not write. */
export interface Refusal {
  /** What was tried: `removing loadout[1]`. */
  edit: string;
  reason: string;
  /**
   * Whether a fresh file can hold the value, so that this file or its writer is the obstacle. `undefined` for a format
   * that is never written from nothing.
   */
  isWritable: boolean | undefined;
}

/** What `checkLaws` did. */
export interface LawReport {
  document: Document;
  /** Changes of a scalar that were made, and found to take and be local. */
  edits: number;
  /** Changes of a scalar that the format refused, such as a random word where only certain words are valid. */
  refused: number;
  /** Inserts, removals and moves that were made, and found to take and be local. */
  rearrangements: number;
  /** Every refusal, of either kind of edit. */
  refusals: Refusal[];
  /** Whether a fresh file was written and read back. That is tried only for a file without errors. */
  isFreshChecked: boolean;
}

/** A file that was saved as UTF-8 may hold characters that a fresh one in Windows-1252 cannot. */
function suitsUsualEncoding({ format, text }: Document): boolean {
  const usual = format.isText ? format.parse('').encoding : undefined;
  // A byte that could not be decoded is no character, so no fresh file has a way to spell it.
  return usual === undefined || (findUnencodable(text, usual) === undefined && !/\p{Surrogate}/u.test(text));
}

function refusalOf(document: Document, operation: Operation, error: EditError, options: ParseOptions): Refusal {
  const isWritable = document.format.stringify && !!freshFile(document, applied(document.value, operation), options);
  return { edit: describe(operation), reason: error.reason, isWritable };
}

/** Makes each edit to the result of the one before, until one is refused. */
function trySeries(series: readonly Operation[], report: LawReport, options: ParseOptions): void {
  let { document } = report;
  for (const operation of series) {
    const step: Step = { method: 'edit', operations: [operation] };
    const written = write(document, step);
    if (written instanceof EditError) {
      // A file that an earlier edit has broken is no longer the caller's.
      if (!bringsError(report.document, document))
        report.refusals.push(refusalOf(document, operation, written, options));
      return;
    }
    const edited = document.format.parse(written.bytes().slice(), options);
    try {
      checkWritten(document, edited, step, options);
      checkOtherLines(document, edited, operation);
    } catch (error) {
      if (!(error instanceof LawViolation)) throw error;
      throw new LawViolation(error.law, `after ${describe(operation)}, ${error.detail}`);
    }
    report.rearrangements++;
    // Putting an entry back proves nothing when it took others with it.
    if (!equal(edited.value, applied(document.value, operation))) return;
    document = edited;
  }
}

/** One refusal may have a good reason. A writer that takes nothing would pass law 4 without being tried. */
function checkSomeEditTakes({ document, edits, rearrangements, refusals }: LawReport): void {
  const [first, second] = refusals.filter(({ isWritable }) => isWritable);
  if (first && second && edits + rearrangements === 0 && document.ok)
    throw new LawViolation('edits take', `every trial edit is refused, such as ${first.edit}: ${first.reason}`);
}

/**
 * Checks all five laws on one file, valid or not. Throws a `LawViolation` for the first law that is broken.
 *
 * @example
 * ```js
 * import { checkLaws } from '@fl/testing';
 * import { toml } from '@fl/toml';
 *
 * const { edits } = checkLaws(toml, 'name = "Dart" # short range\nweight = 190\n');
 * console.log(edits);
 * // → 2
 * ```
 */
export function checkLaws(
  format: Format,
  input: Uint8Array | string,
  { edits = 8, rearrangements = Math.floor(edits / 2), ...options }: LawOptions = {},
): LawReport {
  const document = checkTotal(format, typeof input === 'string' ? format.parse(input).bytes() : input, options);
  checkIdentity(document);
  checkJson(document);
  // A fresh file packs NULs closer together, and is refused if it would then pass for binary data.
  const hasNul = document.text.includes('\0');
  const isFreshChecked = document.ok && format.stringify !== undefined && suitsUsualEncoding(document) && !hasNul;
  if (isFreshChecked) checkFreshWriting(format, document.value);

  const report: LawReport = { document, edits: 0, refused: 0, rearrangements: 0, refusals: [], isFreshChecked };
  for (const operation of scalarEdits(document, edits)) {
    const result = tryScalarEdit(document, operation.path, operation.value);
    if (result instanceof EditError) report.refusals.push(refusalOf(document, operation, result, options));
    else report.edits++;
  }
  report.refused = report.refusals.length;
  for (const series of rearrangementsOf(document, rearrangements)) trySeries(series, report, options);
  checkSomeEditTakes(report);
  return report;
}

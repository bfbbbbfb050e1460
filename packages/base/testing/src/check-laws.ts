import type { Document, Format, ParseOptions } from '@fl/core';
import { findUnencodable } from '@fl/core/format';
import { checkFreshWriting, checkIdentity, checkJson, checkTotal } from './law';
import { checkLocalEdit } from './locality';
import { eachValue, nudge } from './paths';

/** Options of `checkLaws`. */
export interface LawOptions extends ParseOptions {
  /** How many scalars to try changing, spread evenly over the file. 8 by default. */
  edits?: number;
}

/** What `checkLaws` did. */
export interface LawReport {
  document: Document;
  /** Edits that were made, and found to take and be local. */
  edits: number;
  /** Edits that the format refused, such as a made-up word where it has a fixed set. */
  refused: number;
  /** Whether a fresh file was written and read back. That is tried only for a file without errors. */
  isFreshChecked: boolean;
}

/** A file that was saved as UTF-8 may hold characters that a fresh one in Windows-1252 cannot. */
function suitsUsualEncoding({ format, text }: Document): boolean {
  const usual = format.isText ? format.parse('').encoding : undefined;
  // A byte that could not be decoded is no character, so no fresh file has a way to spell it.
  return usual === undefined || (findUnencodable(text, usual) === undefined && !/\p{Surrogate}/u.test(text));
}

/** Runs all five laws on one file, valid or not. Throws a `LawViolation` at the first that does not hold. */
export function checkLaws(
  format: Format,
  input: Uint8Array | string,
  { edits = 8, ...options }: LawOptions = {},
): LawReport {
  const document = checkTotal(format, typeof input === 'string' ? format.parse(input).bytes() : input, options);
  checkIdentity(document);
  checkJson(document);
  // A fresh file packs NULs closer together, and is refused if it would then pass for binary data.
  const hasNul = document.text.includes('\0');
  const isFreshChecked = document.ok && format.stringify !== undefined && suitsUsualEncoding(document) && !hasNul;
  if (isFreshChecked) checkFreshWriting(format, document.value);

  const report = { document, edits: 0, refused: 0, isFreshChecked };
  let scalars = 0;
  for (const [, value] of eachValue(document.value)) if (typeof value !== 'object') scalars++;
  const stride = Math.ceil(scalars / edits);
  let index = 0;
  for (const [at, value] of edits > 0 ? eachValue(document.value) : []) {
    const changed = typeof value !== 'object' && index++ % stride === stride >> 1 ? nudge(value) : undefined;
    if (changed !== undefined) report[checkLocalEdit(document, at, changed) ? 'edits' : 'refused']++;
  }
  return report;
}

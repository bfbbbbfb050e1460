import type { Document, ParseOptions } from '@fl/core';
import { checkLaws, type LawReport, LawViolation } from '@fl/testing/laws';

/** What the laws showed on one file, as plain data. */
export type Proof =
  Pick<LawReport, 'edits' | 'rearrangements' | 'refusals' | 'isFreshChecked'> | Pick<LawViolation, 'law' | 'message'>;

/** Each trial edit parses the file again, so a large file gets fewer. */
const BYTES_EDITED = 2_000_000;
const MOST_EDITS = 8;
const MOST_REARRANGEMENTS = 6;

/** Runs the five laws on a file. */
export function prove(document: Document, { limits }: Pick<ParseOptions, 'limits'>): Proof {
  const { format, path } = document;
  // Parse a separate copy: the given document would keep its syntax tree for as long as its workspace exists.
  const size = format.parse(document.bytes(), { path, limits }).content.length;
  const trials = Math.max(1, Math.min(MOST_EDITS, Math.floor(BYTES_EDITED / size)));
  try {
    const options = { path, limits, edits: trials, rearrangements: Math.min(trials, MOST_REARRANGEMENTS) };
    const { edits, rearrangements, refusals, isFreshChecked } = checkLaws(format, document.bytes(), options);
    return { edits, rearrangements, refusals, isFreshChecked };
  } catch (error) {
    if (!(error instanceof LawViolation)) throw error;
    return { law: error.law, message: error.message };
  }
}

// A stamp records what a row held when the sheet was made: `v`, a digest of the row, then `-` and a short digest of each
// cell. The cells' digests tell an edit in the sheet from a later change to the file. Older stamps do not have them.
import type { Scalar } from '@fl/core';
import { sha256 } from '@fl/core/hash';

const COLUMN_DIGITS = 3;
const VALUE_DIGITS = 4;
/** With more, the stamp would not fit into a spreadsheet's cell. */
const MOST_STAMPED_CELLS = 4000;

const hash = (text: string): string => sha256(new TextEncoder().encode(text));
const lineOf = (column: string, value: Scalar): string => JSON.stringify([column, String(value)]);

export function shortDigest(text: string, digits: number): string {
  return Number.parseInt(hash(text).slice(0, 12), 16).toString(36).padStart(digits, '0').slice(-digits);
}

function cellDigest(column: string, value: Scalar): string {
  return shortDigest(column, COLUMN_DIGITS) + shortDigest(lineOf(column, value), VALUE_DIGITS);
}

/** It starts with a letter, so that no spreadsheet takes it for a number. */
function rowDigest(cells: ReadonlyMap<string, Scalar>): string {
  const lines = [...cells].map(([column, value]) => lineOf(column, value));
  return `v${hash(lines.sort().join()).slice(0, 12)}`;
}

export function stampOf(cells: ReadonlyMap<string, Scalar>): string {
  if (cells.size > MOST_STAMPED_CELLS) return rowDigest(cells);
  return `${rowDigest(cells)}-${[...cells].map(([column, value]) => cellDigest(column, value)).join('')}`;
}

/** Whether these are exactly the values that a stamp was made from. */
export function isStampOf(stamp: string, cells: ReadonlyMap<string, Scalar>): boolean {
  return stamp.split('-', 1)[0] === rowDigest(cells);
}

export function hasCellDigests(stamp: string): boolean {
  return /^v[\da-f]{12}-([\da-z]{7})*$/.test(stamp);
}

/** Whether a stamp shows that a cell had this value, or for `undefined` was empty, when the sheet was made. */
export function wasExported(stamp: string, column: string, value: Scalar | undefined): boolean {
  if (!hasCellDigests(stamp)) return false;
  const digests: string[] = stamp.slice(stamp.indexOf('-') + 1).match(/.{7}/g) ?? [];
  if (value !== undefined) return digests.includes(cellDigest(column, value));
  const start = shortDigest(column, COLUMN_DIGITS);
  return !digests.some((digest) => digest.startsWith(start));
}

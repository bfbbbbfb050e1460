// How one value is written into a spreadsheet's cell, and read from what the spreadsheet saves.
import { DateTime, EditError, type Path, type Scalar } from '@fl/core';
import { show } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { asSaved } from '../convert/stray-bytes';

/** Spreadsheets save truth values in the user's language. */
const TRUE = /^(true|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|sant|истина)$/i;
const FALSE = /^(false|falsch|faux|falso|onwaar|fałsz|falskt|ложь)$/i;
const DATE = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ .]?\d+$/i;
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
/** Means a thousand in some locales, and one in others. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const MONTH_AND_YEAR = /^([1-9]|1[0-2])\.(19|[2-9]\d)\d\d$/;
/** How spreadsheets save a number that they took for a date: `01. Mai`, `Jan 25`, `01.05.2026`. */
const SAVED_DATE = /^(\d\d?[-. ]+\p{L}{3,4}\.?|\p{L}{3,4}[-. ]+\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d{4}-\d\d-\d\d)$/u;

/** Puts an apostrophe before text that a spreadsheet could read as a formula, number, date or boolean. */
export function guard(text: string): string {
  const isPlain = /^[\p{L}_]/u.test(text) && !TRUE.test(text) && !FALSE.test(text) && !DATE.test(text);
  return isPlain ? text : `'${text}`;
}

export function unguard(cell: string): string {
  return cell.replace(/^'/, '');
}

/**
 * Whether a spreadsheet can store a value as a number. Past 15 digits it rounds, and that would come back as an
 * edit.
 */
export function isExactNumber(value: Scalar): value is number {
  return typeof value === 'number' && Number.isFinite(value) && Number(value.toPrecision(15)) === value;
}

/** Whether a number would be read as an integer in a locale where the point groups thousands: `0.002`, `1.125`. */
export function looksGrouped(value: Scalar | undefined): value is number {
  return typeof value === 'number' && /^-?\d+\.\d{3}$/.test(String(value));
}

/** A number with zeros added where the locales that write decimal commas would read it as something else. */
function spellNumber(value: number): string {
  const ungrouped = looksGrouped(value) ? `${value}0` : String(value);
  return MONTH_AND_YEAR.test(ungrouped) ? `${ungrouped}0` : ungrouped;
}

/** A value as a cell of a CSV file. */
export function cellFor(value: Scalar): string {
  if (isExactNumber(value)) return spellNumber(value);
  return typeof value === 'boolean' ? String(value) : guard(String(value));
}

/** Whether a cell shows that its formula failed. */
export function isErrorValue(cell: string): boolean {
  return /^#[\p{Lu}/0]+[!?]$|^#N\/A$|^#NV$|^(Err|Fehler):\d{3}$/u.test(cell);
}

/** The decimal mark of a sheet: the one that its numbers show, or else the one that goes with its separator. */
export function decimalMarkOf(rows: readonly (readonly string[])[], separator: string): '.' | ',' {
  const shows = (mark: string): boolean =>
    rows.some((row) => row.some((cell) => cell.includes(mark) && NUMBER.test(cell) && !AMBIGUOUS.test(cell)));
  return shows(',') || (separator === ';' && !shows('.')) ? ',' : '.';
}

function wantsText(field: Field | undefined, old: Scalar | undefined): boolean {
  if (!field || field.type === 'anything') return typeof old === 'string';
  const types = (field.variants ?? [field]).map(({ type }) => type);
  return !types.some((type) => type === 'number' || type === 'integer' || type === 'flag');
}

/** LibreOffice takes some of a workbook's escapes, such as `_x0081_`, for text. The old value shows which those are. */
function withoutEscapes(text: string, old: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (written, digits: string) => {
    const char = String.fromCharCode(Number.parseInt(digits, 16));
    return old.includes(char) && !old.includes(written) ? char : written;
  });
}

/** Where a cell's value is going. */
export interface Target {
  path: Path;
  field: Field | undefined;
  old: Scalar | undefined;
}

/** The value that a cell represents; `undefined` for an empty one. Throws an `EditError` where it would be a guess. */
export function readCell(cell: string, { path, field, old }: Target, decimalMark: '.' | ','): Scalar | undefined {
  // A spreadsheet that drops apostrophes turns an empty text into an empty cell. That must not delete the key.
  if (cell.trim() === '') return typeof old === 'string' && old.trim() === '' ? old : undefined;
  const text = typeof old === 'string' ? withoutEscapes(unguard(cell), asSaved(old)) : unguard(cell);
  const saved = (value: string): string => asSaved(value).replace(/\r\n?/g, '\n');
  if (old !== undefined && saved(text) === saved(String(old))) return old;
  if (cell.startsWith('=') || isErrorValue(cell)) {
    throw new EditError(
      path,
      `${show(cell)} is a formula or a formula error, not a value. Type the value, or put ' before it if it is text.`,
    );
  }
  if (old instanceof DateTime) return new DateTime(text);
  const word = text.trim();
  const number = NUMBER.test(word) ? Number(word.replace(',', '.')) : undefined;
  const flag = TRUE.test(word) || (FALSE.test(word) ? false : undefined);
  // A value of the wrong type for its key must survive the round trip too.
  if (old !== undefined && (number ?? flag) === old) return old;
  if (wantsText(field, old) || (text !== cell && !field && old === undefined)) return text;
  if (typeof old === 'number' && SAVED_DATE.test(word)) {
    throw new EditError(
      path,
      `the spreadsheet turned a number into the date ${show(word)}. Type the number again, or use an .xlsx sheet.`,
    );
  }
  if (number === undefined) return flag ?? text;
  if (AMBIGUOUS.test(word) && !word.includes(decimalMark)) {
    throw new EditError(
      path,
      `the separator in ${show(word)} could mark decimals or thousands. Save the sheet without thousands separators.`,
    );
  }
  return /^[-+]?\d+$/.test(word) && !Number.isSafeInteger(number) ? BigInt(word) : number;
}

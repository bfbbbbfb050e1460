// What a CSV file and a workbook have in common: rows of cells, among which are the headings.
import type { Scalar } from '@fl/core';
import type { Separator } from '@fl/csv';
import { unguard } from './cells';
import { FILE_COLUMN } from './columns';

/** A sheet to be written: the headings, then a row for each file. */
export type Table = (Scalar | undefined)[][];

export interface GridRow {
  /** As the spreadsheet numbers it. */
  number: number;
  /** Written as in a CSV sheet, where an apostrophe marks text. */
  cells: string[];
  isMisquoted?: boolean;
}

/** A sheet as it was saved. */
export interface Grid {
  rows: GridRow[];
  /** A workbook has none. */
  separator?: Separator;
  /** Whether the file shows that it can contain any character. Plain ASCII does not. */
  isUnicode: boolean;
  /** The names of a workbook's other tabs that contain something. */
  otherTabs: string[];
}

/** How far down the headings are looked for. */
export const MOST_TITLE_ROWS = 100;

export const headingOf = (cell: string): string => unguard(cell.trim()).replace(/^fl:(?=\d+$)/i, 'fl:');
export const isFileHeading = (cell: string): boolean => headingOf(cell).toLowerCase() === FILE_COLUMN;
export const hasStampHeading = ({ cells }: GridRow): boolean => cells.some((cell) => /^fl:\d+$/.test(headingOf(cell)));

/** The row of headings. A title above it may contain the word `file` too, but has no stamp column and fewer cells. */
export function headingRowOf(rows: readonly GridRow[]): GridRow | undefined {
  const candidates = rows
    .slice(0, MOST_TITLE_ROWS + 1)
    .filter(({ cells }) => cells.length > 1 && cells.some(isFileHeading));
  const width = ({ cells }: GridRow): number => cells.filter(Boolean).length;
  return candidates.find(hasStampHeading) ?? candidates.sort((a, b) => width(b) - width(a))[0];
}

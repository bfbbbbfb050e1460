import { formatPath, type Json, type Scalar, toJson, type Value } from '@fl/core';
import { isList, isRecord, isSamples, show } from '@fl/core/format';
import { printable, roundNumber } from '@fl/core/internal';
import { isGroup } from '../children';
import { markdownText } from '../markdown';
import { csvText } from '../sheet/csv';
import { isNumeric } from './evaluate';
import type { Table, TableCell } from './table';

/** For display, a computed number has this many digits, or all digits before the point. */
const READABLE_DIGITS = 5;

/** A value as one cell: a list with commas, and a block as JSON. */
export function asScalar(value: Value | undefined): Scalar | undefined {
  if (isSamples(value)) return show(value);
  if (isList(value) && !value.some(isGroup)) return value.length === 1 ? asScalar(value[0]) : value.join(', ');
  return isList(value) || isRecord(value) ? JSON.stringify(toJson(value)) : value;
}

/** The table with `file`, and `row` if it has rows inside files, as its first columns. */
function withOwnColumns({ headings, rows }: Table): { headings: string[]; rows: TableCell[][] } {
  const hasPaths = rows.some(({ path }) => path.length > 0);
  return {
    headings: ['file', ...(hasPaths ? ['row'] : []), ...headings],
    rows: rows.map(({ file, path, cells }) => [
      { value: file },
      ...(hasPaths ? [{ value: formatPath(path) }] : []),
      ...cells,
    ]),
  };
}

/** A cell as people read it. */
export function readable({ value, isComputed }: TableCell): string {
  if (typeof value !== 'number' || !isComputed || value === 0) return printable(String(asScalar(value) ?? ''));
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  return String(roundNumber(value, Math.max(0, READABLE_DIGITS - wholeDigits)));
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;

/** How many columns of a terminal a text takes. */
function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '')].length + (text.match(WIDE)?.length ?? 0);
}

/** One very long cell would otherwise push every row's next column out of sight. */
const MOST_PADDING = 100;

/** The headings and rows with each column padded to one width. Columns of numbers are aligned to the right. */
function aligned(table: Table, escapeText: (text: string) => string) {
  const { headings, rows } = withOwnColumns(table);
  const textOf = (cell: TableCell): string => (isNumeric(cell.value) ? readable(cell) : escapeText(readable(cell)));
  const lines = [headings.map((value) => ({ value })), ...rows].map((cells) => cells.map(textOf));
  const columns = headings.map((_, at) => {
    const values = rows.map((cells) => asScalar(cells[at]?.value)).filter((value) => value !== undefined);
    const widest = lines.reduce((most, cells) => Math.max(most, widthOf(cells[at] ?? '')), 3);
    return { width: Math.min(widest, MOST_PADDING), isRight: values.length > 0 && values.every(isNumeric) };
  });
  const padded = lines.map((cells) =>
    columns.map(({ width, isRight }, at) => {
      const text = cells[at] ?? '';
      const padding = ' '.repeat(Math.max(0, width - widthOf(text)));
      return isRight ? padding + text : text + padding;
    }),
  );
  return { lines: padded, columns };
}

function printText(table: Table): string {
  const { lines } = aligned(table, String);
  return lines.map((cells) => `${cells.join('  ').trimEnd()}\n`).join('');
}

function printMarkdown(table: Table): string {
  const { lines, columns } = aligned(table, markdownText);
  const rule = columns.map(({ width, isRight }) => '-'.repeat(width - 1) + (isRight ? ':' : '-'));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.join(' | ')} |\n`)
    .join('');
}

/**
 * Prints a table as aligned text, Markdown or CSV. Text from files stays text: control characters and Markdown syntax
 * are escaped, and text that a spreadsheet could read as a formula gets a leading apostrophe.
 */
export function printTable(table: Table, style: 'text' | 'markdown' | 'csv' = 'text'): string {
  if (style !== 'csv') return style === 'text' ? printText(table) : printMarkdown(table);
  const { headings, rows } = withOwnColumns(table);
  return csvText([headings, ...rows.map((cells) => cells.map(({ value }) => asScalar(value)))]);
}

/** A table as `fl table --format json` prints it. An empty cell is `null`. */
export function tableToJson(table: Table): { rows: Record<string, Json>[] } {
  const { headings, rows } = withOwnColumns(table);
  return {
    rows: rows.map((cells) => Object.fromEntries(headings.map((heading, at) => [heading, toJson(cells[at]?.value)]))),
  };
}

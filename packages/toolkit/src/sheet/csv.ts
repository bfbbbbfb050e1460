import { decode } from '@fl/core/format';
import { peekText } from '@fl/core/internal';
import { readCsv, type Separator, spellCell } from '@fl/csv';
import { cellFor } from './cells';
import { type Grid, type GridRow, headingRowOf, MOST_TITLE_ROWS, type Table } from './grid';

const NOT_ASCII = /[\x80-\uffff]/;
const LINE_BREAK = /\r\n|\n|\r/g;

export function csvText(table: Table): string {
  const lines = table.map((row) => {
    const cells = row.map((value) => (value === undefined ? '' : cellFor(value)));
    // Quoting what other separators would split keeps a cell whole, and so harmless, in a spreadsheet that expects those.
    return `${cells.map((cell) => spellCell(cell, ',', /[;\t]/.test(cell))).join(',')}\r\n`;
  });
  const text = lines.join('');
  // Without the mark, Excel reads the system's code page.
  return NOT_ASCII.test(text) ? `\ufeff${text}` : text;
}

export function writeCsv(table: Table): Uint8Array {
  return new TextEncoder().encode(csvText(table));
}

function rowsOf(text: string, separator: Separator): GridRow[] {
  let number = 1;
  let end = 0;
  return readCsv(text, { separator }).rows.map((cells) => {
    // Blank lines are rows to a spreadsheet, and line breaks inside a cell are not.
    number += text.slice(end, cells[0]?.start).match(LINE_BREAK)?.length ?? 0;
    end = cells.at(-1)?.end ?? end;
    return {
      number,
      cells: cells.map((cell) => cell.text),
      isMisquoted: cells.some(({ kind }) => kind === 'unclosed' || kind === 'misquoted'),
    };
  });
}

/** The separator that gives the most headings; `undefined` if none gives any. */
function separatorOf(text: string): Separator | undefined {
  const top = text.split(/[\r\n]+/, MOST_TITLE_ROWS + 1).join('\n');
  const readings = ([',', ';', '\t'] as const).flatMap((separator) => {
    const header = headingRowOf(rowsOf(top, separator));
    return header ? [{ separator, width: header.cells.length }] : [];
  });
  return readings.sort((a, b) => b.width - a.width)[0]?.separator;
}

/** Where every heading has a space after its separator, that space is no part of the cells either. */
function withoutPadding(rows: GridRow[]): GridRow[] {
  const headings = headingRowOf(rows)?.cells ?? [];
  if (!headings.slice(1).every((cell) => cell.startsWith(' '))) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell, at) => (at > 0 ? cell.replace(/^ /, '') : cell)) }));
}

/** Reads a CSV file however a spreadsheet saved it. Returns `undefined` if it does not have the headings of a sheet. */
export function readCsvGrid(bytes: Uint8Array): Grid | undefined {
  const unicode = peekText(bytes, bytes.length);
  // Bytes that are not UTF-8 come out as lone surrogates. Excel's plain "CSV" is in the system's code page.
  const isCodePage = /[\ud800-\udfff]/u.test(unicode);
  const decoded = isCodePage ? decode(bytes, 'windows-1252') : unicode;
  const text = decoded.replace(/^"?sep=."?(\r\n|\n|\r)/i, '');
  const separator = separatorOf(text);
  if (!separator) return undefined;
  const isUnicode = !isCodePage && unicode.length < bytes.length;
  return { rows: withoutPadding(rowsOf(text, separator)), separator, isUnicode, otherTabs: [] };
}

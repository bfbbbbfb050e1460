import type { Span } from '@fl/core';
import { type Reporter, skipBlanks, skipBlanksBack } from '@fl/core/format';
import type { Code } from '../codes';
import { isUnterminated, reportUnterminated } from '../tokens';
import type { Dialect } from './dialects';

/** One cell. Its span takes in its quotes, but not its padding. */
export interface Cell extends Span {
  text: string;
  isQuoted: boolean;
  /** Where the blanks before it start. */
  paddedStart: number;
  /** Where the blanks after it end. */
  paddedEnd: number;
}

/** A line that has a cell for each column. It may have more. */
export interface Row extends Span {
  cells: Cell[];
}

/** What the rows of one kind of file look like. */
export interface RowShape {
  columns: readonly string[];
  /** A row for messages. */
  example: string;
  dialect: Dialect;
}

const COMMENT = /^(#|\/\/)/;
const OTHER_SEPARATORS = { ';': 'semicolons', '\t': 'tabs' };

function cellAt(text: string, padded: Span): Cell {
  const start = Math.min(skipBlanks(text, padded.start), padded.end);
  const end = Math.max(skipBlanksBack(text, padded.end), start);
  const spelling = text.slice(start, end);
  const isQuoted = spelling.startsWith('"') && !isUnterminated(spelling);
  return {
    start,
    end,
    isQuoted,
    paddedStart: padded.start,
    paddedEnd: padded.end,
    text: isQuoted ? spelling.slice(1, -1).replaceAll('""', '"') : spelling,
  };
}

/** A spreadsheet pads an empty line with commas, and may put a comment in quotes. */
function isBlankOrComment(cells: readonly Cell[], { marker }: Dialect): boolean {
  return cells.every(({ text }) => text === '') || (cells[0]?.text.startsWith(marker) ?? false);
}

function checkQuotes({ cells }: Row, report: Reporter<Code>): void {
  for (const { text, isQuoted, start, end } of cells) {
    if (isQuoted || !text.startsWith('"')) continue;
    const isClosed = text.slice(1).replaceAll('""', '').includes('"');
    if (!isClosed) reportUnterminated(report, start, end);
    else {
      report.warning(
        'sots/stray-quote',
        { start, end },
        'This cell has text after its closing quote, so it may be read incorrectly.',
        {
          hint: 'Put the whole cell in quotes, and write each quote inside it twice.',
        },
      );
    }
  }
}

/** Reports, once, a table that was saved with another separator. */
function checkSeparator(unread: readonly Row[], total: number, width: number, report: Reporter<Code>): void {
  for (const [separator, name] of Object.entries(OTHER_SEPARATORS)) {
    const wrong = unread.filter(({ cells }) => (cells[0]?.text.split(separator).length ?? 0) >= Math.max(2, width));
    const [first] = wrong;
    if (!first || wrong.length * 2 <= total) continue;
    const message = `The file was saved with ${name} between its cells. The game needs commas, so it cannot read these rows.`;
    report.error('sots/wrong-separator', { start: first.start, end: first.end }, message, {
      hint: 'Save it with commas as the separator. In many languages, spreadsheets use semicolons by default.',
      hidesOthers: true,
    });
    return;
  }
}

/** Reports what is wrong with a line, and says whether it can be read as a row. */
function checkRow(row: Row, { columns, example, dialect }: RowShape, report: Reporter<Code>): boolean {
  const { cells, start, end } = row;
  const [first] = cells;
  if (first && !first.isQuoted && COMMENT.test(first.text)) {
    report.warning(
      'sots/bad-row',
      { start, end },
      'This line is not a comment in this file, so the game may read it as a row.',
      {
        hint: `To make it a comment, start it with ${dialect.marker}`,
      },
    );
    return false;
  }
  checkQuotes(row, report);
  const hint = `Write these values: ${columns.join(', ')}. For example: ${example}`;
  if (cells.length < columns.length) {
    const message = `This line has only ${cells.length} of the ${columns.length} values that a row needs, so fl skipped it.`;
    report.error('sots/bad-row', { start, end }, message, { hint });
    return false;
  }
  const surplus = cells.slice(columns.length).find(({ text }) => text !== '');
  if (surplus && !COMMENT.test(surplus.text)) {
    const message = `This line has more than ${columns.length} values, so fl did not read the rest.`;
    report.warning('sots/bad-row', { start: surplus.start, end }, message, {
      hint: `Look for a decimal comma, or a comma in text without quotes. ${hint}`,
    });
  }
  return true;
}

/** Sorts the lines of a table into its rows and those that cannot be read. */
export function readRows(text: string, lines: readonly Span[][], shape: RowShape, report: Reporter<Code>) {
  const rows: Row[] = [];
  const unread: Row[] = [];
  for (const spans of lines) {
    const cells = spans.map((span) => cellAt(text, span));
    if (isBlankOrComment(cells, shape.dialect)) continue;
    const row = { cells, start: cells[0]?.start ?? 0, end: cells.at(-1)?.end ?? 0 };
    if (checkRow(row, shape, report)) rows.push(row);
    else unread.push(row);
  }
  checkSeparator(unread, rows.length + unread.length, shape.columns.length, report);
  return { rows, unread: unread.map(({ start, end }) => ({ start, end })) };
}

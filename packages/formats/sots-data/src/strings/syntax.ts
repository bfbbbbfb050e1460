import { EditError, equal, type Path, type Span, type Value, type ValueRecord } from '@fl/core';
import {
  type Change,
  EntryEditor,
  isList,
  isRearranged,
  isRecord,
  type Place,
  type Reporter,
  Splicer,
  type Syntax,
  show,
} from '@fl/core/format';
import { endLines, requireRecord } from '@fl/core/internal';
import { type Cell, readCsv, spellCell } from '@fl/csv';
import type { Code } from '../codes';
import { listChange, listIn } from '../rows/line-list';
import { codec, LINE_ENDING } from '../tokens';
import { checkSeparator } from './separator';

const COLUMNS = ['key', 'text', 'size', 'note'];
/** The game's own rows keep their trailing commas. */
const USUAL_WIDTH = COLUMNS.length;
const HEADER = '#Key,String,Size,Notes';

/** Empty cells after the text are only padding, and so are not in the value. */
function recordOf(cells: readonly string[]): ValueRecord {
  const [key, text, size, note] = cells;
  const record: Record<string, Value | undefined> = text === undefined ? { key } : { key, text };
  if (size) record.size = size;
  if (note) record.note = note;
  const width = cells.findLastIndex((cell) => cell !== '') + 1;
  if (width > COLUMNS.length) record.extra = cells.slice(COLUMNS.length, width);
  return record;
}

/** A row's cells, up to the last that it needs. */
function cellsOf(value: Value, path: Path): string[] {
  const row = requireRecord(value, path, [...COLUMNS, 'extra']);
  const { extra = [] } = row;
  const cells = [...COLUMNS.map((column) => row[column]), ...(isList(extra) ? extra : [null])];
  return cells.slice(0, cells.findLastIndex((cell) => cell !== undefined) + 1).map((cell = '', at) => {
    if (typeof cell === 'string') return cell;
    throw new EditError([...path, COLUMNS[at] ?? 'extra'], `a cell must be text, not ${show(cell)}.`);
  });
}

function spell(text: string, column: number, quote = false): string {
  // Bare, such a key could make its line a comment or a blank.
  return spellCell(text, ',', quote || (column === 0 && /^(#|[ \t]*$)/.test(text)));
}

function printRow(value: Value, width: number, path: Path): string {
  const cells = cellsOf(value, path);
  const padding = cells.length > 1 ? ','.repeat(Math.max(0, width - cells.length)) : '';
  return cells.map((cell, column) => spell(cell, column)).join(',') + padding;
}

function spanOf(row: readonly Cell[]): Span {
  return { start: row[0]?.start ?? 0, end: row.at(-1)?.end ?? 0 };
}

/** The old cell that each column takes after. Extra cells are a list, whose items keep their spelling as they shift. */
function modelsOf(row: readonly Cell[], change: Change): (Cell | undefined)[] {
  const extra = change.kind === 'record' ? change.changed.get('extra') : undefined;
  if (extra?.kind !== 'list') return [...row];
  const shifted = extra.sources.map((source) => (source === undefined ? source : row[COLUMNS.length + source]));
  return [...row.slice(0, COLUMNS.length), ...shifted];
}

function writeRow(splicer: Splicer, row: readonly Cell[], change: Change): void {
  const cells = cellsOf(change.after, change.path);
  const models = modelsOf(row, change);
  // Padding stays, except after a lone key, where it would read as an empty text.
  const width = cells.length > 1 ? Math.max(row.length, cells.length) : 1;
  const spelled = Array.from({ length: width }, (_, column) => {
    const wanted = cells[column] ?? '';
    const model = models[column];
    const mustClose = model?.kind === 'unclosed' && column < width - 1;
    const wouldBeBlankLine = width === 1 && wanted.trim() === '';
    if (model?.text === wanted && !mustClose && !wouldBeBlankLine) return splicer.text.slice(model.start, model.end);
    return spell(wanted, column, model !== undefined && model.kind !== 'bare');
  });
  if (width === 1) {
    splicer.replace(spanOf(row), spelled.join());
    return;
  }
  for (const [column, old] of row.entries()) {
    const spelling = spelled.slice(column, column < row.length - 1 ? column + 1 : width).join(',');
    // An empty last cell has no place of its own, and its text must not end up behind a row that is added.
    if (column > 0 && old.start === old.end && spelling !== '') splicer.insertAfter(old.end, spelling);
    else splicer.replace(old, spelling);
  }
}

function write(text: string, rows: readonly Cell[][], whole: Change) {
  const splicer = new Splicer(text, LINE_ENDING);
  const change = listChange(whole, 'strings');
  for (const [index, inner] of change?.changed ?? []) writeRow(splicer, rows[index] as Cell[], inner);
  if (change && isRearranged(change)) {
    const entries = rows.map((row) => ({ ...spanOf(row), width: Math.min(USUAL_WIDTH, row.length) }));
    // Comments here are headings over many rows, so none belongs to the row below it.
    new EntryEditor(splicer, { entries, comments: { markers: [] } }).editList(change, {
      print: ({ value, path }, { beside }) => [printRow(value, beside?.width ?? USUAL_WIDTH, path)],
    });
  }
  return splicer.edits();
}

function locate(text: string, rows: readonly Cell[][], values: readonly ValueRecord[], path: Path): Place | undefined {
  const [key = 'strings', index, column, extra] = path;
  if (key !== 'strings') return undefined;
  if (index === undefined) return { kind: 'list', start: 0, end: text.length };
  const [row, value] = typeof index === 'number' ? [rows[index], values[index]] : [];
  if (!row || !value) return undefined;
  if (column === undefined) return { kind: 'row', ...spanOf(row) };
  if (!Object.hasOwn(value, column)) return undefined;
  if (column === 'extra' && extra === undefined) return { kind: 'list', ...spanOf(row.slice(COLUMNS.length)) };
  const cell = row[column === 'extra' ? COLUMNS.length + Number(extra) : COLUMNS.indexOf(String(column))];
  return cell && path.length === (column === 'extra' ? 4 : 3)
    ? { kind: cell.kind, start: cell.start, end: cell.end }
    : undefined;
}

function reportQuoting(cell: Cell, report: Reporter<Code>): void {
  const where = { start: cell.start, end: cell.end };
  if (cell.kind === 'unclosed') {
    report.error(
      'sots/unclosed-quote',
      where,
      'This quote is never closed, so the game may read the rows below as part of this cell.',
      {
        hint: 'Add " where the text ends.',
        fix: {
          title: 'Close the quote at the end of the line',
          safe: false,
          edits: [{ start: cell.end, end: cell.end, text: '"' }],
        },
      },
    );
  } else if (cell.kind === 'misquoted') {
    report.warning(
      'sots/stray-quote',
      where,
      'A quote inside this cell is not doubled, so the text may be garbled or cut off at the next comma.',
      {
        hint: 'Inside a quoted cell, write each quote twice: "the ""Heavy"" gun".',
      },
    );
  }
}

export const stringsSyntax: Syntax<string> = {
  codec,
  isProse: true,
  normalize(value) {
    if (!isRecord(value)) return value;
    const { strings: rows = [] } = value;
    if (!isList(rows)) return value;
    const normal = rows.map((row, index) => {
      const read = recordOf(cellsOf(row, ['strings', index]));
      return equal(read, row) ? row : read;
    });
    return { ...value, strings: normal.every((row, index) => row === rows[index]) ? rows : normal };
  },
  read(text, { report }) {
    const { rows, pieces } = readCsv(text, { separator: ',', comments: true });
    checkSeparator(text, rows, report);
    for (const row of rows) for (const cell of row) if (cell.kind !== 'bare') reportQuoting(cell, report);
    const strings = rows.map((row) => recordOf(row.map((cell) => cell.text)));
    return {
      value: { strings },
      unread: [],
      locate: (path) => locate(text, rows, strings, path),
      pieces,
      write: (change) => write(text, rows, change),
    };
  },
  print(value) {
    const lines = listIn(value, 'strings').map((row, index) => printRow(row, USUAL_WIDTH, ['strings', index]));
    return endLines([HEADER, ...lines], LINE_ENDING);
  },
};

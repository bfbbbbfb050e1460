import { EditError, type Path, type Value, type ValueRecord } from '@fl/core';
import { EntryEditor, isRecord, type ListChange, type Place, Splicer, type Syntax } from '@fl/core/format';
import { endLines, requireRecord } from '@fl/core/internal';
import type { Field } from '@fl/core/schema';
import { spellCell } from '@fl/csv';
import { listChange, listIn } from '../rows/line-list';
import { codec, LINE_ENDING, readToken, spellToken, type TokenType, tokenTypeOf } from '../tokens';
import type { Dialect } from './dialects';
import { type Cell, type Row, readRows } from './read';

type Columns = readonly { name: string; type: TokenType }[];

/** Bare, such text would be trimmed, or start a comment. */
const NEEDS_QUOTES = /^[ \t#]|[ \t/]$|\/\//;

function spell(value: Value | undefined, type: TokenType, like: Cell | undefined, path: Path): string {
  if (value === undefined)
    throw new EditError(path, 'every row needs this value, because columns are identified by position.');
  const text = typeof value === 'string' ? value : spellToken(value, type, like?.text.replaceAll('"', '') ?? '', path);
  return spellCell(text, ',', like?.isQuoted || NEEDS_QUOTES.test(text));
}

/** A row's cells, each in the manner of that of another row. */
function spellRow(columns: Columns, value: Value, like: Row | undefined, path: Path): string[] {
  const names = columns.map(({ name }) => name);
  const row = requireRecord(value, path, names);
  return columns.map(({ name, type }, index) => spell(row[name], type, like?.cells[index], [...path, name]));
}

function recordOf(columns: Columns, { cells }: Row): ValueRecord {
  const record: Record<string, Value> = {};
  for (const [index, { name, type }] of columns.entries()) {
    const { text } = cells[index] as Cell;
    record[name] = type === 'text' || text.startsWith('"') ? text : readToken(text, type);
  }
  return record;
}

function write(splicer: Splicer, columns: Columns, rows: readonly Row[], change: ListChange, dialect: Dialect): void {
  for (const [index, { before, after, path }] of change.changed) {
    const row = rows[index] as Row;
    const spelled = spellRow(columns, after, row, path);
    for (const [at, { name }] of columns.entries()) {
      if ((before as ValueRecord)[name] === (after as ValueRecord)[name]) continue;
      const cell = row.cells[at] as Cell;
      const spelling = spelled[at] as string;
      // Quotes protect a comma or a line break only when there are no blanks outside them.
      const isProtected = /[,\r\n]/.test(spelling);
      const start = isProtected || (at > 0 && spelling.startsWith('"')) ? cell.paddedStart : cell.start;
      const end = isProtected ? cell.paddedEnd : cell.end;
      // An empty last cell has no place of its own, and its text must not end up behind a row that is added.
      if (start === end && at > 0) splicer.insertAfter(end, spelling);
      else splicer.replace({ start, end }, spelling);
    }
  }
  new EntryEditor(splicer, { entries: rows, comments: dialect.comments }).editList(change, {
    print: ({ value, path }, { beside }) => [spellRow(columns, value, beside, path).join()],
  });
}

function locate(text: string, columns: Columns, rows: readonly Row[], path: Path): Place | undefined {
  const [key = 'rows', index, column, ...deeper] = path;
  if (key !== 'rows' || deeper.length > 0) return undefined;
  if (index === undefined) return { kind: 'list', start: 0, end: text.length };
  const row = typeof index === 'number' ? rows[index] : undefined;
  if (column === undefined) return row && { kind: 'row', start: row.start, end: row.end };
  const cell = row?.cells[columns.findIndex(({ name }) => name === column)];
  return cell && { kind: 'cell', start: cell.start, end: cell.end };
}

/** The syntax of a comma-separated table with no header, whose value is `{ rows }`. The keys of `row` are its columns. */
export function cellSyntax(row: Field, example: string, dialect: Dialect): Syntax<string> {
  const columns = Object.entries(row.fields ?? {}).map(([name, field]) => ({ name, type: tokenTypeOf(field) }));
  const shape = { columns: columns.map(({ name }) => name), example, dialect };
  return {
    codec,
    normalize: (value) => (isRecord(value) && value.rows === undefined ? { ...value, rows: [] } : value),
    read(text, { report }) {
      const { rows: lines, pieces } = dialect.split(text);
      const { rows, unread } = readRows(text, lines, shape, report);
      return {
        value: { rows: rows.map((one) => recordOf(columns, one)) },
        unread,
        locate: (path) => locate(text, columns, rows, path),
        pieces,
        write(whole) {
          const splicer = new Splicer(text, LINE_ENDING);
          const change = listChange(whole, 'rows');
          if (change) write(splicer, columns, rows, change, dialect);
          return splicer.edits();
        },
      };
    },
    print(value) {
      const lines = listIn(value, 'rows').map((one, index) =>
        spellRow(columns, one, undefined, ['rows', index]).join(),
      );
      return endLines([`${dialect.marker} ${shape.columns.join()}`, ...lines], LINE_ENDING);
    },
  };
}

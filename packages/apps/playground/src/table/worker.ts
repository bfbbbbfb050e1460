import { equal, formatPath, valueAt } from '@fl/core';
import { type ColumnInfo, RefusalError, setValues, type TableRow } from '@fl/toolkit';
import {
  columnsOfFiles,
  compareCells,
  filesOf,
  loadColumns,
  type QueryFile,
  readable,
  tableOfFiles,
} from '@fl/toolkit/internal';
import type { Outcome } from '../protocol';
import type { Session } from '../worker/session';
import { forPage } from '../worker/wording';
import { defaultColumns, hasUsualColumns, rowSelectorsOf } from './defaults';
import type { Answer, CellEdit, Kind, Query, Row } from './protocol';

const MOST_ROWS = 20_000;

function filesOfKind({ workspace }: Session, kind: string): QueryFile[] {
  return filesOf(workspace).filter(({ document }) => document.format.id === kind);
}

/** The kinds of file that are open, those most worth a table first. */
export function kinds({ workspace }: Session): Kind[] {
  const byId = new Map<string, Kind>();
  for (const { format } of workspace.documents.values()) {
    const { id, title, isText } = format;
    const count = (byId.get(id)?.count ?? 0) + 1;
    if (isText) byId.set(id, { id, title, count, isComparable: count > 1 || hasUsualColumns(id) });
  }
  const rank = ({ id }: Kind): number => Number(hasUsualColumns(id));
  return [...byId.values()].sort((a, b) => rank(b) - rank(a) || b.count - a.count);
}

/** The columns that could be chosen. A figure that takes a word, such as a race, comes once with each. */
export async function columns(session: Session, { kind, rows }: Query): Promise<ColumnInfo[]> {
  const figures = (await loadColumns(kind, {})).flatMap(({ name, description, parameters: [first] = [] }) => {
    const calls = first?.choices?.map((word) => `${name}(${word})`) ?? [];
    const names = !first || first.optional ? [name, ...calls] : calls;
    return names.map((usage): ColumnInfo => ({ name: usage, kind: 'figure', description }));
  });
  const listed = await columnsOfFiles(filesOfKind(session, kind), { rows: rows || undefined }, {});
  return [...figures, ...listed.filter((column) => column.kind === 'value')];
}

function rowOf({ work }: Session, { file, path, cells }: TableRow): Row {
  const original = work.edits.files.has(file) ? work.originalDocument(file) : undefined;
  return {
    file,
    place: formatPath(path),
    cells: cells.map((cell) => ({
      text: readable(cell),
      isNumber: typeof cell.value === 'number' || typeof cell.value === 'bigint',
      path: cell.path,
      isChanged: Boolean(original && cell.path && !equal(valueAt(original.value, cell.path), cell.value)),
    })),
  };
}

export async function read(session: Session, { kind, sort, ...query }: Query): Promise<Answer> {
  const files = filesOfKind(session, kind);
  const rowSelectors = rowSelectorsOf(kind, files);
  const rowSelector = query.rows ?? rowSelectors[0] ?? '';
  const names = query.columns ?? (await defaultColumns(kind, files, rowSelector));
  // With no columns at all, a query would give every one.
  const asked = { rows: rowSelector || undefined, columns: ['file', ...names], top: MOST_ROWS };
  const { headings, rows, notes } = await tableOfFiles(files, asked, {});
  if (headings.length !== names.length)
    throw new Error('Add one column at a time. Do not add the file name, because it is always shown.');
  if (rows.length === MOST_ROWS) notes.push(`Only the first ${MOST_ROWS.toLocaleString('en')} rows are shown.`);
  if (sort) {
    const at = sort.column === undefined ? undefined : names.indexOf(sort.column);
    const keyOf = ({ file, cells }: TableRow) => (at === undefined ? file : cells[at]?.value);
    rows.sort((a, b) => compareCells(keyOf(a), keyOf(b), sort.isDescending));
  }
  return {
    rows: rows.map((row) => rowOf(session, row)),
    columns: names.map((name, at) => ({ name, heading: headings[at] ?? name })),
    rowSelector,
    rowSelectors,
    notes,
  };
}

/** A refusal's own message is the command's, and names its flags. */
function reasonFor({ diagnostics: [first], message }: RefusalError): string {
  return first ? `${first.message} ${forPage(first.hint ?? '')}`.trim() : message;
}

/** Writes one cell to its file. Rejects with the reason if the format refuses the value. */
export async function write(session: Session, { file, path, was, text }: CellEdit): Promise<Outcome> {
  const { work } = session;
  const document = await work.document(file);
  if (!document || readable({ value: valueAt(document.value, path) }) !== was)
    throw new Error('The file has changed since this cell was shown. Enter the value again.');
  if (text === '' && typeof path.at(-1) === 'number')
    throw new Error('Removing an item would move the later items of its list. Remove it in the editor instead.');
  const name = formatPath(path);
  const request = text === '' ? { deletions: [name] } : { assignments: [`${name}=${text}`] };
  const label = text === '' ? `Removed ${name} from ${file}` : `Set ${name} to ${text} in ${file}`;
  try {
    const edited = setValues(document, request).document;
    return await session.change(label, { writes: [{ path: file, bytes: work.encode(file, edited.text) }] });
  } catch (error) {
    throw error instanceof RefusalError ? new Error(reasonFor(error)) : error;
  }
}

import type { Document } from '@fl/core';
import { type ConversionPlan, type ConvertOptions, emptyPlan, guardedWrite } from '../convert/node/conversion';
import { documentsIn, writeOnto } from '../convert/node/folder';
import { RefusalError, UsageError } from '../errors';
import { extensionOf } from '../registry';
import { findSource, openSource, prefixOf, type Source } from '../workspace/node/source';
import { readCsvGrid, writeCsv } from './csv';
import { someOf } from './damage';
import { importSheet } from './from-sheet';
import { type Grid, hasStampHeading, headingRowOf } from './grid';
import { readSheet, type Sheet } from './read-sheet';
import { tableOf } from './to-sheet';
import { refuseIfWorkIsLost } from './unsaved-work';

const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

async function readGrid(path: string, bytes: Uint8Array, options: ConvertOptions): Promise<Grid | undefined> {
  if (!isZip(bytes) && extensionOf(path) !== '.xlsx') return readCsvGrid(bytes);
  const { readXlsxGrid } = await import('./xlsx');
  return readXlsxGrid(bytes, path || 'The sheet', options);
}

/** The documents of the format that a folder has most of, among those with a schema. */
function commonest(documents: ReadonlyMap<string, Document>): Map<string, Document> {
  const byFormat = new Map<string, Map<string, Document>>();
  for (const [path, document] of documents) {
    const { id, schema, isText } = document.format;
    if (schema && isText) byFormat.set(id, (byFormat.get(id) ?? new Map()).set(path, document));
  }
  // On a tie, a folder's files win over the tables that go with them, which hold only lists.
  const isTable = (group: Map<string, Document>): number =>
    Number([...group.values()].every(({ value }) => Object.values(value as object).every(Array.isArray)));
  return [...byFormat.values()].sort((a, b) => b.size - a.size || isTable(a) - isTable(b))[0] ?? new Map();
}

async function refuseToReplace(
  path: string,
  bytes: Uint8Array,
  documents: ReadonlyMap<string, Document>,
  options: ConvertOptions,
): Promise<void> {
  const remedy = 'Name another file, or replace it with --force.';
  let sheet: Sheet | undefined;
  try {
    const grid = await readGrid(path, bytes, options);
    sheet = grid && readSheet(grid, path);
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof RefusalError)) throw error;
    throw new RefusalError(`${path} exists and may hold edits, but fl cannot read it. ${remedy} (${error.message})`);
  }
  if (!sheet) throw new RefusalError(`${path} exists and is not a sheet. ${remedy}`);
  refuseIfWorkIsLost(sheet, documents);
}

async function folderToSheet(
  folder: Source,
  output: string,
  kind: 'csv' | 'xlsx',
  options: ConvertOptions,
): Promise<ConversionPlan> {
  if (options.resolved || options.onto !== undefined) {
    throw new UsageError(
      'A sheet holds the values as they are written, and is always made afresh. Leave out --resolved and --onto.',
    );
  }
  const { documents } = await documentsIn(folder, options);
  const rows = commonest(documents);
  const [first] = rows.values();
  if (!first)
    throw new UsageError(`${folder.path} holds no file that a schema describes, so it has no rows for a sheet.`);
  const existing = output === '-' ? undefined : (await findSource(output, options))?.bytes;
  if (existing?.length && !options.force) await refuseToReplace(output, existing, documents, options);
  const write = kind === 'xlsx' ? (await import('./xlsx')).writeXlsx : writeCsv;
  const others = documents.size - rows.size;
  return {
    ...emptyPlan(),
    writes: await guardedWrite(output, await write(tableOf(rows)), { ...options, force: true }),
    documents: new Map([...rows].map(([path, document]) => [prefixOf(folder.path) + path, document])),
    notes: [
      `Files of ${first.format.id} in the sheet: ${rows.size}.${others > 0 ? ` Left out, being of other formats: ${others}. Choose another with --as.` : ''}`,
    ],
  };
}

async function sheetOntoFolder(
  path: string,
  grid: Grid | undefined,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  if (options.onto === undefined)
    throw new UsageError(`A sheet is written into the folder that it was made from. Give that folder with --onto.`);
  if (options.prune) throw new UsageError('A sheet never deletes files. Leave out --prune.');
  const original = await openSource(options.onto, options);
  if (!original.tree || output === '-')
    throw new UsageError('A sheet goes onto a folder, and gives a folder. Name one for both --onto and the output.');
  const { documents } = await documentsIn(original, options);
  const sheet = readSheet(grid, path || 'The sheet');
  const { changed, cells, warnings, newer } = importSheet(sheet, documents, options.force, options.references);
  const notes = [`Files changed by the sheet: ${changed.size}.`];
  if (newer.length > 0) notes.push(`Left alone, being newer than their unedited rows: ${someOf(newer)}.`);
  return {
    ...emptyPlan(),
    writes: await writeOnto(
      original,
      new Map([...changed].map(([file, document]) => [file, document.bytes()])),
      output,
      options,
    ),
    documents: new Map([...changed].map(([file, document]) => [prefixOf(original.path) + file, document])),
    notes,
    sheet: { cells, warnings },
  };
}

/** Whether a grid can only be a sheet. A game's own table may have a cell that says "File" further down. */
function isPlainlySheet({ rows }: Grid): boolean {
  const header = headingRowOf(rows);
  return header !== undefined && (header === rows[0] || hasStampHeading(header));
}

/** Converts a folder to a sheet, or a sheet back. Gives `undefined` when the request is neither. */
export async function convertSheet(
  source: Source,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan | undefined> {
  const { path, tree, bytes } = source;
  const extension = extensionOf(path);
  const isOntoFolder = async (): Promise<boolean> =>
    options.onto !== undefined && (await findSource(options.onto, options))?.tree !== undefined;
  if (bytes && (extension === '.xlsx' || (path === '' && (await tree?.list())?.includes('xl/workbook.xml'))))
    return sheetOntoFolder(path, await readGrid(path, bytes, options), output, options);
  const kind = options.to ?? extensionOf(output).slice(1);
  if (tree) return kind === 'csv' || kind === 'xlsx' ? folderToSheet(source, output, kind, options) : undefined;
  if (extension === '.xls' || extension === '.ods')
    throw new UsageError(`fl does not read ${extension} files. Save ${path} as .xlsx.`);
  if (!bytes || (path !== '' && extension !== '.csv' && extension !== '.tsv')) return undefined;
  const grid = await readGrid(path, bytes, options);
  const isSheet = (grid && isPlainlySheet(grid)) || (await isOntoFolder());
  return isSheet ? sheetOntoFolder(path, grid, output, options) : undefined;
}

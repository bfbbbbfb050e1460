import type { Document } from '@fl/core';
import { type ConversionPlan, type ConvertOptions, emptyPlan, guardedWrite } from '../convert/node/conversion';
import { documentsIn, writeOnto } from '../convert/node/folder';
import { RefusalError, UsageError } from '../errors';
import { chooseRows } from '../query/choose';
import { filesWithProjects } from '../query/node';
import { isAsked } from '../query/parse-query';
import { filesOf } from '../query/rows';
import { extensionOf } from '../registry';
import { open, refuseUnknown } from '../workspace/node/open';
import { findSource, openSource, parseSource, prefixOf, type Source } from '../workspace/node/source';
import type { Workspace } from '../workspace/workspace';
import { chosenTable } from './chosen-sheet';
import { readCsvGrid, writeCsv } from './csv';
import { someOf } from './damage';
import { importSheet } from './from-sheet';
import { type Grid, hasStampHeading, headingRowOf } from './grid';
import { readSheet, type Sheet } from './read-sheet';
import { refuseIfWorkIsLost } from './unsaved-work';

const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

async function readGrid(path: string, bytes: Uint8Array, options: ConvertOptions): Promise<Grid | undefined> {
  if (!isZip(bytes) && extensionOf(path) !== '.xlsx') return readCsvGrid(bytes);
  const { readXlsxGrid } = await import('./xlsx');
  return readXlsxGrid(bytes, path || 'The sheet', options);
}

/** The documents of a folder or of one file, by the names that a sheet has for them, and what goes before those. */
async function documentsFor(
  source: Source,
  options: ConvertOptions,
): Promise<{ documents: Map<string, Document>; workspace: Workspace; prefix: string }> {
  if (source.tree) return { ...(await documentsIn(source, options)), prefix: prefixOf(source.path) };
  const workspace = await refuseUnknown(await open([source], options));
  const prefix = source.path.slice(0, source.path.lastIndexOf('/') + 1);
  const document = workspace.documents.get(workspace.named[0] ?? '');
  return { workspace, prefix, documents: new Map(document ? [[source.path.slice(prefix.length), document]] : []) };
}

async function chooseSheetRows(source: Source, options: ConvertOptions) {
  const { documents, workspace, prefix } = await documentsFor(source, options);
  const names = new Map([...documents].map(([name, document]) => [document, name]));
  const all = isAsked(options) ? await filesWithProjects(workspace, [source], options) : filesOf(workspace);
  const files = all.flatMap((file) => {
    const name = names.get(file.document);
    const { schema, isText } = file.document.format;
    return name !== undefined && schema && isText ? [{ ...file, name }] : [];
  });
  if (files.length === 0)
    throw new UsageError(`${source.path} contains no file with a schema, so there are no rows for a sheet.`);
  const choice = await chooseRows(files, options, { ...options, isOneFormat: true });
  if (choice.rows.length === 0) throw new RefusalError('No row meets the condition of --where. Nothing was written.');
  return { documents, prefix, choice };
}

function misplacedQuery(): UsageError {
  return new UsageError(
    '--columns, --rows, --where, --sort, --top and --round apply only to a new sheet. Use them with a .csv or .xlsx output.',
  );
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
    throw new RefusalError(`${path} exists and may contain edits, but fl cannot read it. ${remedy} (${error.message})`);
  }
  if (!sheet) throw new RefusalError(`${path} exists and is not a sheet. ${remedy}`);
  refuseIfWorkIsLost(sheet, documents);
}

async function toSheetFile(
  source: Source,
  output: string,
  kind: 'csv' | 'xlsx',
  options: ConvertOptions,
): Promise<ConversionPlan> {
  if (options.resolved || options.onto !== undefined) {
    throw new UsageError(
      'A sheet contains the values as they are written, and is always a new file. Leave out --resolved and --onto.',
    );
  }
  const { documents, prefix, choice } = await chooseSheetRows(source, options);
  const existing = output === '-' ? undefined : (await findSource(output, options))?.bytes;
  if (existing?.length && !options.force) await refuseToReplace(output, existing, documents, options);
  const write = kind === 'xlsx' ? (await import('./xlsx')).writeXlsx : writeCsv;
  const files = new Set(choice.rows.map(({ file }) => file));
  const [first] = files;
  const others = documents.size - new Set(choice.candidates.map(({ file }) => file)).size;
  const rows = options.rows === undefined ? '' : ` Rows: ${choice.rows.length}.`;
  const leftOut =
    others > 0 && !isAsked(options)
      ? ` Left out because they have other formats: ${others}. Choose another format with --as.`
      : '';
  return {
    ...emptyPlan(),
    writes: await guardedWrite(output, await write(chosenTable(choice, options)), { ...options, force: true }),
    documents: new Map([...files].map(({ name, document }) => [prefix + name, document])),
    notes: [
      `Files of ${first?.document.format.id} in the sheet: ${files.size}.${rows}${leftOut}`,
      ...choice.warnings(),
    ],
  };
}

/** The writes for a sheet that was made from one file. */
async function writeOntoFile(original: Source, edited: Document | undefined, output: string, options: ConvertOptions) {
  const before = await parseSource(original, options);
  return guardedWrite(output, (edited ?? before).bytes(), options, before);
}

async function sheetOnto(
  path: string,
  grid: Grid | undefined,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  if (options.onto === undefined)
    throw new UsageError(`A sheet is written into the folder that it was made from. Give that folder with --onto.`);
  if (isAsked(options)) throw misplacedQuery();
  if (options.prune) throw new UsageError('A sheet never deletes files. Leave out --prune.');
  const original = await openSource(options.onto, options);
  const sheet = readSheet(grid, path || 'The sheet');
  const isForOneFile = !original.tree && new Set(sheet.rows.map(({ file }) => file)).size === 1;
  if ((!original.tree && !isForOneFile) || output === '-')
    throw new UsageError('A sheet can only be written onto a folder. Name a folder for both --onto and the output.');
  const { documents, prefix } = await documentsFor(original, options);
  const { changed, cells, warnings, newer } = importSheet(sheet, documents, options.force, options.references);
  const notes = [`Files changed by the sheet: ${changed.size}.`];
  if (newer.length > 0)
    notes.push(`Not changed, because the file is newer and its row was not edited: ${someOf(newer)}.`);
  return {
    ...emptyPlan(),
    writes: isForOneFile
      ? await writeOntoFile(original, [...changed.values()][0], output, options)
      : await writeOnto(
          original,
          new Map([...changed].map(([file, document]) => [file, document.bytes()])),
          output,
          options,
        ),
    documents: new Map([...changed].map(([file, document]) => [prefix + file, document])),
    notes,
    sheet: { cells, warnings },
  };
}

/** Whether a grid can only be a sheet. A game's own table may have a cell that says "File" further down. */
function isPlainlySheet({ rows }: Grid): boolean {
  const header = headingRowOf(rows);
  return header !== undefined && (header === rows[0] || hasStampHeading(header));
}

/**
 * Converts a folder or the rows of a file to a sheet, or a sheet back. Returns `undefined` when the request is
 * neither.
 */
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
    return sheetOnto(path, await readGrid(path, bytes, options), output, options);
  const kind = options.to ?? extensionOf(output).slice(1);
  const hasRows = tree !== undefined || (isAsked(options) && path !== '');
  if (hasRows && (kind === 'csv' || kind === 'xlsx')) return toSheetFile(source, output, kind, options);
  if (isAsked(options)) throw misplacedQuery();
  if (tree) return undefined;
  if (extension === '.xls' || extension === '.ods')
    throw new UsageError(`fl does not read ${extension} files. Save ${path} as .xlsx.`);
  if (!bytes || (path !== '' && extension !== '.csv' && extension !== '.tsv')) return undefined;
  const grid = await readGrid(path, bytes, options);
  const isSheet = (grid && isPlainlySheet(grid)) || (await isOntoFolder());
  return isSheet ? sheetOnto(path, grid, output, options) : undefined;
}

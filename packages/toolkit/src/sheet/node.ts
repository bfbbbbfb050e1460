import type { Document } from '@fl/core';
import { type ConversionPlan, type ConvertOptions, emptyPlan, guardedWrite } from '../convert/node/conversion';
import { documentsIn, writeOnto } from '../convert/node/folder';
import { RefusalError, UsageError } from '../errors';
import { extensionOf } from '../registry';
import { findSource, openSource, prefixOf, type Source } from '../workspace/node/source';
import { fromSheet } from './from-sheet';
import { isSheet } from './read-sheet';
import { toSheet } from './to-sheet';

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

async function folderToSheet(folder: Source, output: string, options: ConvertOptions): Promise<ConversionPlan> {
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
  if (existing?.length && !isSheet(existing) && !options.force) {
    throw new RefusalError(`${output} exists and is not a sheet. Name another file, or replace it with --force.`);
  }
  const others = documents.size - rows.size;
  return {
    ...emptyPlan(),
    writes: await guardedWrite(output, toSheet(rows), { ...options, force: true }),
    documents: new Map([...rows].map(([path, document]) => [prefixOf(folder.path) + path, document])),
    notes: [
      `Files of ${first.format.id} in the sheet: ${rows.size}.${others > 0 ? ` Left out, being of other formats: ${others}. Choose another with --as.` : ''}`,
    ],
  };
}

async function sheetOntoFolder(
  path: string,
  bytes: Uint8Array,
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
  const changed = fromSheet(bytes, documents, { path: path || undefined, force: options.force });
  return {
    ...emptyPlan(),
    writes: await writeOnto(
      original,
      new Map([...changed].map(([file, document]) => [file, document.bytes()])),
      output,
      options,
    ),
    documents: new Map([...changed].map(([file, document]) => [prefixOf(original.path) + file, document])),
    notes: [`Files changed by the sheet: ${changed.size}.`],
  };
}

/** Converts a folder to a sheet, or a sheet back. Gives `undefined` when the request is neither. */
export async function convertSheet(
  source: Source,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan | undefined> {
  const { path, tree, bytes } = source;
  const wantsSheet = options.to === undefined ? extensionOf(output) === '.csv' : options.to === 'csv';
  if (tree) return wantsSheet ? folderToSheet(source, output, options) : undefined;
  const mayBeSheet = path === '' || ['.csv', '.tsv'].includes(extensionOf(path));
  return bytes && mayBeSheet && isSheet(bytes) ? sheetOntoFolder(path, bytes, output, options) : undefined;
}

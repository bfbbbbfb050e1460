// Queries over paths on disk.
import { type Document, FileError, type Value } from '@fl/core';
import { RefusalError } from '../errors';
import { valueIn } from '../set/get';
import { type SetRequest, selectorsOf } from '../set/set';
import { expandGlobs } from '../workspace/node/globs';
import { open, refuseUnknown } from '../workspace/node/open';
import type { OpenOptions } from '../workspace/node/options';
import { openSource, type Source } from '../workspace/node/source';
import { below } from '../workspace/paths';
import type { Workspace } from '../workspace/workspace';
import { chooseRows, noMatch } from './choose';
import { parseSelector } from './parse';
import { listed, type TableQuery } from './parse-query';
import { filesOf, type QueryFile } from './rows';
import { isKnown } from './select';
import { type ColumnInfo, columnsOfFiles, type Table, tableOfFiles } from './table';

/** Options of the functions that choose among files. */
export type WhereOptions = OpenOptions & Pick<TableQuery, 'where'>;

/** If a file were skipped, the result would look complete when it is not. */
async function refuseUnreadable(workspace: Workspace): Promise<void> {
  const { projects, named, archives } = workspace;
  const isNamed = (path: string): boolean =>
    named.some((one) => one === '' || one === '.' || below(one, path) !== undefined);
  for (const { prefix, project } of projects) {
    const { view, game } = project;
    const unread = view.paths().filter((path) => view.layerOf(path) === 0 && !view.bytes(path) && game.claims(path));
    // Reading it again rejects with the reason.
    for (const path of unread) if (isNamed(prefix + path)) await workspace.read(prefix + path);
  }
  const unopened = [...archives.values()].flat().find(({ code }) => code === 'file/unreadable');
  if (unopened) throw new FileError(unopened.file, 'it is an archive that cannot be opened. Run fl check to see why.');
}

/** The files of an opened workspace. With `as` it has no projects, so those come from a second one. */
export async function filesWithProjects(
  workspace: Workspace,
  paths: readonly (string | Source)[],
  options: OpenOptions,
): Promise<QueryFile[]> {
  await refuseUnreadable(workspace);
  return filesOf(workspace, options.as === undefined ? workspace : await open(paths, { ...options, as: undefined }));
}

async function openFiles(patterns: readonly string[], options: OpenOptions): Promise<QueryFile[]> {
  const paths = await expandGlobs(patterns, options);
  const workspace = await open(paths, options);
  // A glob may match a readme, so only a single path must be recognised.
  if (paths.length === 1) await refuseUnknown(workspace);
  return filesWithProjects(workspace, paths, options);
}

/**
 * Makes a table of files, folders, archives and globs, as `fl table` does. `documents` are the files that have rows.
 *
 * @example
 * ```js
 * import { tableOfPaths } from '@fl/toolkit/node';
 *
 * const query = { columns: 'display_name', where: 'warhead.damage>50' };
 * const { table } = await tableOfPaths(['test-corpus/fighters-legacy/weapons'], query);
 * console.log(table.rows[0].cells[0].value); // → Dart
 * ```
 */
export async function tableOfPaths(
  paths: readonly string[],
  query: TableQuery = {},
  options: OpenOptions = {},
): Promise<{ table: Table; documents: Map<string, Document> }> {
  const files = await openFiles(paths, options);
  const table = await tableOfFiles(files, query, options);
  const shown = new Set(table.rows.map(({ file }) => file));
  const documents = new Map(files.filter(({ name }) => shown.has(name)).map(({ name, document }) => [name, document]));
  return { table, documents };
}

/** `listColumns` for files, folders, archives and globs. */
export async function columnsOfPaths(
  paths: readonly string[],
  query: TableQuery = {},
  options: OpenOptions = {},
): Promise<ColumnInfo[]> {
  return columnsOfFiles(await openFiles(paths, options), query, options);
}

async function meeting(files: readonly QueryFile[], options: WhereOptions): Promise<QueryFile[]> {
  const { rows } = await chooseRows(files, { where: options.where }, options);
  return rows.map(({ file }) => file);
}

/**
 * The value at a path in each file that has one and meets `where`, by the file's path. Rejects with a `RefusalError`
 * if there is none.
 */
export async function getValues(
  paths: readonly string[],
  path = '',
  options: WhereOptions = {},
): Promise<{ values: Map<string, Value>; documents: Map<string, Document> }> {
  const selector = parseSelector(path);
  const files = await meeting(await openFiles(paths, options), options);
  const values = new Map<string, Value>();
  const documents = new Map<string, Document>();
  for (const { name, document } of files) {
    const value = valueIn(document, selector);
    if (value === undefined) continue;
    values.set(name, value);
    documents.set(name, document);
  }
  if (values.size === 0) throw noMatch(files, selector);
  return { values, documents };
}

/** An archive in a folder is most likely a backup or a release, and is edited only when it is named. */
async function looseFilesIn(folder: string, options: OpenOptions): Promise<QueryFile[]> {
  const workspace = await open([folder], options);
  await refuseUnreadable(workspace);
  const archives = [...workspace.archives.keys()];
  return filesOf(workspace).filter(({ name }) => !archives.some((archive) => name.startsWith(`${archive}/`)));
}

/**
 * The files that `fl set` edits: those that are named, and in a folder those that have one of the paths or whose schema
 * has it. Of these, the ones that meet `where`.
 */
export async function filesToEdit(
  patterns: readonly string[],
  request: SetRequest,
  options: WhereOptions = {},
): Promise<string[]> {
  const selectors = selectorsOf(request);
  const chosen = new Set<string>();
  const inFolders: QueryFile[] = [];
  for (const path of await expandGlobs(patterns, options)) {
    if ((await openSource(path, options)).bytes) chosen.add(path);
    else inFolders.push(...(await looseFilesIn(path, options)));
  }
  const hasPath = ({ document }: QueryFile): boolean =>
    document.format.isText && selectors.some((selector) => isKnown(document, selector));
  for (const { name } of inFolders.filter(hasPath)) chosen.add(name);
  if (chosen.size === 0) throw noMatch(inFolders, selectors[0] ?? parseSelector(''));
  if (listed(options.where).length === 0) return [...chosen];
  const workspace = await refuseUnknown(await open([...chosen], options));
  const files = await meeting(await filesWithProjects(workspace, [...chosen], options), options);
  if (files.length === 0) throw new RefusalError('No file meets the condition of --where. Nothing was written.');
  return files.map(({ name }) => name);
}

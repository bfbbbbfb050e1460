import { type Document, equal, FileError, type FileTree, type ParseOptions } from '@fl/core';
import { asArchive } from '../archive/archives';
import type { PluginOptions } from '../plugins/plugins';
import { type MountedTree, treeOf } from './trees';

/** A file that a workspace holds in memory, instead of what its tree has. */
export interface UnsavedFile {
  /** `undefined` when it was removed. */
  bytes: Uint8Array | undefined;
  /** What the tree has; `undefined` when the file is new. */
  saved: Uint8Array | undefined;
  /** Those bytes as a document, if they were recognised. */
  savedDocument: Document | undefined;
}

type Buffers = ReadonlyMap<string, UnsavedFile>;

/** The buffers with one more. A file that is as it was saved needs none. */
export function withBuffer(buffers: Buffers, path: string, file: UnsavedFile): Buffers {
  const next = new Map(buffers);
  if (equal(file.bytes, file.saved)) next.delete(path);
  else next.set(path, file);
  return next;
}

/** The file of a listing that a path is or is in; the path itself when there is none. */
function outermost(listed: ReadonlySet<string>, path: string): string {
  if (listed.has(path)) return path;
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
    if (listed.has(path.slice(0, end))) return path.slice(0, end);
  return path;
}

async function archiveAt(tree: FileTree, path: string, options: ParseOptions & PluginOptions) {
  const archive = await asArchive(path, await tree.read(path), options);
  if (!archive) throw new FileError(path, 'it is not an archive, so it contains no files.');
  return archive;
}

async function readWithin(tree: FileTree, path: string, options: ParseOptions & PluginOptions): Promise<Uint8Array> {
  const file = outermost(new Set(await tree.list()), path);
  if (file === path) return tree.read(path);
  return readWithin(await archiveAt(tree, file, options), path.slice(file.length + 1), options);
}

/** Reads a file as its tree has it. The path may lead into archives. */
export async function readSaved(trees: readonly MountedTree[], path: string, options: ParseOptions & PluginOptions) {
  const mounted = treeOf(trees, path);
  if (!mounted) throw new FileError(path, 'it is outside the files that are open.');
  return readWithin(mounted.tree, path.slice(mounted.prefix.length), options);
}

type Changes = Map<string, Uint8Array | undefined>;

async function repack(tree: FileTree, changes: Changes, options: ParseOptions & PluginOptions): Promise<Changes> {
  const listed = new Set(await tree.list());
  const files: Changes = new Map();
  const entries = new Map<string, Changes>();
  for (const [path, bytes] of changes) {
    const file = outermost(listed, path);
    if (file === path) files.set(path, bytes);
    else entries.set(file, (entries.get(file) ?? new Map()).set(path.slice(file.length + 1), bytes));
  }
  for (const [file, inner] of entries) {
    const archive = await archiveAt(tree, file, options);
    files.set(file, archive.with(await repack(archive, inner, options)));
  }
  return files;
}

/** The new contents of the trees' own files. A changed entry gives its whole archive. */
export async function filesToWrite(
  trees: readonly MountedTree[],
  buffers: ReadonlyMap<string, Pick<UnsavedFile, 'bytes'>>,
  options: ParseOptions & PluginOptions,
) {
  const byTree = new Map<MountedTree, Changes>();
  for (const [path, { bytes }] of buffers) {
    const mounted = treeOf(trees, path);
    if (!mounted) throw new FileError(path, 'it is outside the files that are open.');
    byTree.set(mounted, (byTree.get(mounted) ?? new Map()).set(path.slice(mounted.prefix.length), bytes));
  }
  const files = new Map<string, Uint8Array>();
  for (const [{ tree, prefix }, changes] of byTree)
    for (const [path, bytes] of await repack(tree, changes, options)) if (bytes) files.set(prefix + path, bytes);
  return files;
}

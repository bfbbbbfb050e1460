import { type Diagnostic, EditError, equal, FileError, type FileTree, type ParseOptions } from '@fl/core';
import { asArchive } from '../archive/archives';
import { bytesIn, editsOf, withFixes } from '../fix/batch';
import type { PluginOptions } from '../plugins/plugins';
import { loadWorkspace, type Workspace, type WorkspaceOptions } from './workspace';

/** A tree with edits held in memory. It never changes, nor does it change the tree. Paths may lead into archives. */
export interface WorkingCopy {
  /** The tree as it was opened. */
  readonly original: Workspace;
  /** The tree with the edits. */
  readonly workspace: Workspace;
  /** The new contents of each file that differs from the original. */
  readonly changes: ReadonlyMap<string, Uint8Array>;
  /** The bytes of any file, recognised or not. Rejects with a `FileError`. */
  read(path: string): Promise<Uint8Array>;
  /** Replaces a file. Text keeps the encoding and byte order mark that the file was opened with, or throws an `EditError`. */
  with(path: string, contents: Uint8Array | string): WorkingCopy;
  /** Applies the fix of one of `workspace`'s diagnostics, in every file that it touches. Throws an `EditError`. */
  withFix(diagnostic: Diagnostic): WorkingCopy;
  /** Takes back the changes to one file. */
  without(path: string): WorkingCopy;
  /** The files of the tree to replace. A changed entry gives its whole archive, with the other entries as stored. */
  toWrite(): Promise<Map<string, Uint8Array>>;
}

/** The file of a listing that a path is or lies in; the path itself when there is none. */
function outermost(listed: ReadonlySet<string>, path: string): string {
  if (listed.has(path)) return path;
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
    if (listed.has(path.slice(0, end))) return path.slice(0, end);
  return path;
}

async function archiveAt(tree: FileTree, path: string, options: ParseOptions & PluginOptions) {
  const archive = await asArchive(path, await tree.read(path), options);
  if (!archive) throw new FileError(path, 'it is not an archive, so no file lies inside it.');
  return archive;
}

async function readWithin(tree: FileTree, path: string, options: ParseOptions & PluginOptions): Promise<Uint8Array> {
  const file = outermost(new Set(await tree.list()), path);
  if (file === path) return tree.read(path);
  return readWithin(await archiveAt(tree, file, options), path.slice(file.length + 1), options);
}

async function repack(
  tree: FileTree,
  changes: ReadonlyMap<string, Uint8Array>,
  options: ParseOptions & PluginOptions,
): Promise<Map<string, Uint8Array>> {
  const listed = new Set(await tree.list());
  const files = new Map<string, Uint8Array>();
  const entries = new Map<string, Map<string, Uint8Array>>();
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

/** Opens a tree for editing in memory, as an editor or a dry run needs. */
export async function openWorkingCopy(tree: FileTree, options: WorkspaceOptions = {}): Promise<WorkingCopy> {
  const original = await loadWorkspace(tree, options);
  const originalBytes = (path: string) => original.documents.get(path)?.bytes() ?? bytesIn(original, path);

  const copy = (workspace: Workspace, changes: WorkingCopy['changes']): WorkingCopy => {
    // The original decides, since a file whose last accent was deleted no longer shows what its encoding is.
    const encode = (path: string, text: string): Uint8Array => {
      const model = original.documents.get(path) ?? workspace.documents.get(path);
      return model?.apply([{ start: 0, end: model.text.length, text }]).bytes() ?? new TextEncoder().encode(text);
    };
    const replace = (path: string, bytes: Uint8Array | undefined): WorkingCopy => {
      const next = new Map(changes);
      if (bytes && !equal(bytes, originalBytes(path))) next.set(path, bytes);
      else next.delete(path);
      return copy(workspace.with(path, bytes), next);
    };
    const self: WorkingCopy = {
      original,
      workspace,
      changes,
      read: async (path) => changes.get(path) ?? originalBytes(path) ?? readWithin(tree, path, options),
      with: (path, contents) => replace(path, typeof contents === 'string' ? encode(path, contents) : contents),
      withFix(diagnostic) {
        const touched = editsOf(diagnostic);
        if (touched.length === 0) throw new EditError(diagnostic.path, 'there is no fix that can be written here.');
        const fixed = withFixes(workspace, [diagnostic]);
        return touched.reduce((next, { file }) => {
          const document = fixed.documents.get(file);
          const isText = document?.format.isText && original.documents.has(file);
          return next.with(file, isText ? document.text : (bytesIn(fixed, file) ?? ''));
        }, self);
      },
      without: (path) => (changes.has(path) ? replace(path, originalBytes(path)) : self),
      toWrite: () => repack(tree, changes, options),
    };
    return self;
  };
  return copy(original, new Map());
}

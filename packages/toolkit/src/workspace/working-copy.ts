import type { Diagnostic, FileTree } from '@fl/core';
import { open } from './open';
import type { WorkspaceOptions } from './options';
import type { Workspace } from './workspace';

/**
 * A tree with edits held in memory. Paths may lead into archives.
 * @deprecated A `Workspace` holds its own `buffers`.
 */
export interface WorkingCopy {
  /** The tree as it was opened. */
  readonly original: Workspace;
  /** The tree with the edits. */
  readonly workspace: Workspace;
  /** The new contents of each file that differs from the original. */
  readonly changes: ReadonlyMap<string, Uint8Array>;
  /** The bytes of any file, recognised or not. Rejects with a `FileError`. */
  read(path: string): Promise<Uint8Array>;
  /**
   * Replaces a file. Text keeps the encoding and byte order mark that the file was opened with, or throws an
   * `EditError`.
   */
  with(path: string, contents: Uint8Array | string): WorkingCopy;
  /** Applies the fix of one of `workspace`'s diagnostics, in every file that it touches. Throws an `EditError`. */
  withFix(diagnostic: Diagnostic): WorkingCopy;
  /** Undoes the changes to one file. */
  without(path: string): WorkingCopy;
  /** The files of the tree to replace. A changed entry gives its whole archive, with the other entries as stored. */
  toWrite(): Promise<Map<string, Uint8Array>>;
}

function copyOf(original: Workspace, workspace: Workspace): WorkingCopy {
  const next = (changed: Workspace): WorkingCopy => copyOf(original, changed);
  return {
    original,
    workspace,
    changes: new Map([...workspace.buffers].flatMap(([path, { bytes }]) => (bytes ? [[path, bytes]] : []))),
    read: workspace.read,
    with: (path, contents) =>
      next(typeof contents === 'string' ? workspace.withText(path, contents) : workspace.with(path, contents)),
    withFix: (diagnostic) => next(workspace.withFix(diagnostic)),
    without: (path) => next(workspace.without(path)),
    toWrite: workspace.toWrite,
  };
}

/**
 * Opens a tree for editing in memory.
 * @deprecated Use `open`.
 */
export async function openWorkingCopy(tree: FileTree, options: WorkspaceOptions = {}): Promise<WorkingCopy> {
  const workspace = await open(tree, options);
  return copyOf(workspace, workspace);
}

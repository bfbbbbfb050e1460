import type { Document, FileMove } from '@fl/core';

/** One file to create, edit or delete. Its path may lead into an archive. */
export interface FileChange {
  path: string;
  /** `undefined` deletes the file. */
  bytes: Uint8Array | undefined;
  /** The bytes that were read from the file, or `'absent'`. The change is refused if the file is now different. */
  expected?: Uint8Array | 'absent' | undefined;
  /** The two versions that a preview compares. Without them it compares the bytes of an edited file. */
  before?: Document | undefined;
  after?: Document | undefined;
}

/** The changes that a command wants to make to files, as data. Either all of them are made or none. */
export interface ChangeSet {
  writes: readonly FileChange[];
  /** Moves happen after the writes, so a file that moves is edited under its old path. */
  moves?: readonly FileMove[] | undefined;
  /** Folders and archives that must stay as they are, besides those that the options and `fl.toml` name. */
  bases?: readonly string[] | undefined;
  /** The paths or globs that the user gave. A base from `fl.toml` can be edited only if all of them are inside it. */
  named?: readonly string[] | undefined;
  /** Files that may be symbolic links to a moved file. Such links are updated to the new path. */
  neighbours?: readonly string[] | undefined;
}

/** What a change set does to one file. */
export type ChangedFile =
  { kind: 'create' | 'edit' | 'delete'; path: string } | { kind: 'move'; path: string; from: string };

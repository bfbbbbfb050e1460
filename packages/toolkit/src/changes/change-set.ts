import type { Document, FileMove } from '@fl/core';

/** One file to create, edit or delete. Its path may lead into an archive. */
export interface FileChange {
  path: string;
  /** `undefined` deletes the file. */
  bytes: Uint8Array | undefined;
  /** What the file held when it was read, or `'absent'`. The change is refused if that is no longer so. */
  expected?: Uint8Array | 'absent' | undefined;
  /** The two versions that a preview compares. Without them it compares the bytes of an edited file. */
  before?: Document | undefined;
  after?: Document | undefined;
}

/** What a feature wants done to files, as data. It is carried out whole or not at all. */
export interface ChangeSet {
  writes: readonly FileChange[];
  /** They come after the writes, so a file that moves is edited under its old path. */
  moves?: readonly FileMove[] | undefined;
  /** Folders and archives that must stay as they are, besides those that the options and `fl.toml` name. */
  bases?: readonly string[] | undefined;
  /** The paths or globs that the user gave for these files. A base of `fl.toml` is edited only if all lie in it. */
  named?: readonly string[] | undefined;
  /** Files that may be symbolic links to one that moves. Such a link is made to follow it. */
  neighbours?: readonly string[] | undefined;
}

/** What a change set does to one file. */
export type ChangedFile =
  { kind: 'create' | 'edit' | 'delete'; path: string } | { kind: 'move'; path: string; from: string };

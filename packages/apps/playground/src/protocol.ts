// What passes between the page and its worker. Offsets refer to a file's text with its own line endings.
import type { Diagnostic, Encoding, RenderOptions, Severity } from '@fl/core';

/** What the user gave the page. */
export interface Source {
  name: string;
  /** It is a folder or several files, and is downloaded as a zip. */
  isFolder: boolean;
  files: ReadonlyMap<string, Blob>;
  /** The file to show first, if there is a preference. */
  opens?: string;
  /** The folders that were in it and are not opened: those of version control, and empty ones. */
  leftOut?: readonly string[];
}

/** The result of opening something. */
export interface Opening {
  /** The file to show first. */
  path: string;
  warning?: string | undefined;
}

export type Tally = Record<Severity, number>;

/** The whole of what is open. */
export interface Overview extends Pick<Source, 'name' | 'isFolder'> {
  title: string;
  /** Including those inside archives. */
  paths: readonly string[];
  unrecognised: ReadonlySet<string>;
  /** Edited, new, moved and deleted files, and those with JSON that is not yet written. */
  changed: ReadonlySet<string>;
  /** It is a folder of the user's, so its changes could be saved there. */
  isOnDisk: boolean;
  /** The files with JSON that is not yet written. */
  drafts: readonly string[];
  /** The labels of the actions that Undo and Redo apply to. */
  undo: string | undefined;
  redo: string | undefined;
  /** By file, folder or archive, for those that have problems of their own. */
  tallies: ReadonlyMap<string, Tally>;
  total: Tally;
  /** How many problems have a safe fix, and how many the user's settings silence. */
  fixable: number;
  silenced: number;
  /** The name of the base. */
  base: string | undefined;
}

/** One file. */
export interface FileView {
  path: string;
  /** Its format in words; `undefined` when it has none. */
  format: string | undefined;
  formatId: string | undefined;
  /** The id of the game whose project it is in. */
  gameId: string | undefined;
  /** `undefined` for a binary file. */
  text: string | undefined;
  /** `undefined` when the text cannot be edited. */
  encoding: Encoding | undefined;
  hasByteOrderMark: boolean;
  hasPicture: boolean;
  /** Whether its value can be changed, as JSON. */
  isWritable: boolean;
  /** Why it could not be read, if it has no format for that reason. */
  readError: string | undefined;
}

/** The two editors: of a file's text, and of its value as JSON. */
export type Pane = 'text' | 'json';

/** Where in an editor something was typed. The offsets are the editor's own. */
export interface Caret {
  pane: Pane;
  path: string;
  anchor: number;
  head: number;
}

/** What an editor holds after some typing, and the file that it belongs to. */
export interface TypedEdit {
  /** The selection before the typing. */
  caret: Caret;
  text: string;
  /** For JSON, the value that the text started as. */
  basis: string | undefined;
  /** It goes on from the typing before it, and is undone with that. */
  continues: boolean;
}

/** Why a name was refused. */
export interface Refusal {
  reason: string;
  /** The label of a button that accepts it anyway, if that is possible. */
  override?: string | undefined;
}

/** What an action did. */
export interface Outcome {
  /** A sentence for the user. */
  message: string;
  /** The files that differ now. */
  paths: readonly string[];
  /** The new paths of the files that moved, by their old ones. */
  moved?: ReadonlyMap<string, string> | undefined;
  /** The file to show now, if not the one that is shown. */
  shows?: string | undefined;
  /** Where typing was undone or done again. */
  caret?: Caret | undefined;
}

/** A file's value as JSON, or the draft of a new one. */
export interface JsonText {
  text: string;
  /** The value that a draft started as; else the same as `text`. */
  basis: string;
  isResolved: boolean;
  canResolve: boolean;
  isPartial: boolean;
  isWritable: boolean;
  hasDraft: boolean;
}

/** A diagnostic without its fix's edits, which are costly to work out. */
export interface Problem extends Omit<Diagnostic, 'fix'> {
  fix: FixOffer | undefined;
}

/** Names a fix for as long as nothing changes. */
export interface FixOffer {
  title: string;
  revision: number;
  index: number;
}

export type PictureOptions = Pick<RenderOptions, 'layer' | 'variant'>;

export interface Picture {
  svg: string;
  /** The file has no picture, so this is its project's. */
  isOfProject: boolean;
}

/** How one file has changed. */
export interface FileChange {
  path: string;
  isDeleted: boolean;
  /** In words: that it is new, moved or deleted, and the changes to a binary file's value. */
  notes: string[];
  /** A unified diff of its text. */
  patch: string | undefined;
}

export interface Download {
  name: string;
  contents: Blob;
  /** What the user must know about it, such as what it leaves out. */
  note?: string;
}

export interface Progress {
  doing: string;
  done: number;
  total: number;
}

export interface Request {
  id: number;
  /** The module of `worker/parts.ts` that has the method; without one, it is the session's. */
  part: string | undefined;
  method: string;
  args: unknown[];
}

export type Reply = { progress: Progress } | { id: number; result: unknown } | { id: number; failure: string };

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
}

export type Tally = Record<Severity, number>;

/** The whole of what is open. */
export interface Overview {
  title: string;
  /** Including those inside archives. */
  paths: readonly string[];
  unrecognised: ReadonlySet<string>;
  changed: ReadonlySet<string>;
  /** By file, folder or archive, for those that have problems of their own. */
  tallies: ReadonlyMap<string, Tally>;
  total: Tally;
  /** How many problems have a fix with one right answer, and how many the user's settings leave out. */
  fixable: number;
  silenced: number;
  /** The name of what the files are checked over. */
  base: string | undefined;
}

/** One file. */
export interface FileView {
  path: string;
  /** Its format in words; `undefined` when it has none. */
  format: string | undefined;
  /** `undefined` for a binary file. */
  text: string | undefined;
  /** `undefined` when the text cannot be edited. */
  encoding: Encoding | undefined;
  hasByteOrderMark: boolean;
  hasPicture: boolean;
}

/** A diagnostic without its fix's edits, which are costly to work out. */
export interface Problem extends Omit<Diagnostic, 'fix' | 'path'> {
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

/** How one file has changed: a unified diff of text, or else the changes to its value in words. */
export type FileChange = { path: string } & ({ patch: string } | { differences: string[] });

export interface Download {
  name: string;
  contents: Blob;
}

export interface Progress {
  doing: string;
  done: number;
  total: number;
}

export interface Request {
  id: number;
  method: string;
  args: unknown[];
}

export type Reply = { progress: Progress } | { id: number; result: unknown } | { id: number; failure: string };

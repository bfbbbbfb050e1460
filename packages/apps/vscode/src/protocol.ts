// What the extension asks of its server, besides the Language Server Protocol. Every `uri` is a `file:` one.
import type { Path } from '@fl/core';
import type { ChangedFile } from '@fl/toolkit';
import type { Diagnostic, Range } from 'vscode-languageserver';

/** One of the ways to draw a file. */
export interface View {
  layer?: number | undefined;
  variant?: string | undefined;
}

/** What an element of a picture shows. */
export interface Source {
  path: Path;
  file?: string | undefined;
}

/** What a command does to files, or would do. */
export interface Changes {
  /** One sentence. */
  summary: string;
  files: ChangedFile[];
  /** Empty unless it is a dry run. */
  diff: string;
}

export interface Requests {
  /** The format of an open file, if it is a game's. */
  describe(params: { uri: string }): { format: string; hasPicture: boolean } | null;
  /** The editor's name for the encoding that a file is open in. */
  setEncoding(params: { uri: string; encoding: string }): null;
  draw(params: { uri: string; view: View; isDiskStale: boolean }): string;
  findSource(params: { uri: string; source: Source }): { uri: string; range: Range } | { json: string } | null;

  check(params: { uris: string[] }): { checked: number; files: { uri: string; diagnostics: Diagnostic[] }[] };
  fix(params: { uri: string; dryRun: boolean }): Changes;
  undo(params: { uri: string; dryRun: boolean }): Changes;
  /** Gives the `fl.toml` that names the base. */
  addBase(params: { uri: string; base: string }): string;

  /** The paths of an archive's entries. */
  listEntries(params: { uri: string }): readonly string[];
  /** In Base64. */
  readEntry(params: { uri: string }): string;
  /** As one step for `fl undo`. A write without contents deletes its entry. */
  changeEntries(params: {
    command: string;
    writes?: { uri: string; base64?: string }[];
    moves?: { from: string; to: string }[];
  }): null;
}

export type Params<Name extends keyof Requests> = Parameters<Requests[Name]>[0];
export type Result<Name extends keyof Requests> = ReturnType<Requests[Name]>;

/** The functions that answer some of the requests. */
export type Handlers<Names extends keyof Requests> = {
  [Name in Names]: (params: Params<Name>) => Result<Name> | Promise<Result<Name>>;
};

/** From the extension to a picture's page. */
export type ToPage = { svg: string } | { problem: string };
/** From that page to the extension. It asks for a view when it loads. */
export type FromPage = { view: View } | { source: Source };

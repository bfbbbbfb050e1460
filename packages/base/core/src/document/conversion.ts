import type { Diagnostic } from '../diagnostics/diagnostic';
import type { FileTree } from '../project/file-tree';
import type { Document } from './document';

/** Turns a file into one of another format. A package lists these as its `conversions` export. */
export interface Conversion {
  from: string;
  to: string;
  /** The output is only a picture of the input and never replaces it, so the user need not confirm what it leaves out. */
  isPicture?: boolean;
  /** It is given only documents without errors. */
  refusesErrors?: boolean;
  /** Whether it carries all of this document's unread text, so that none is lost. */
  carriesUnread?(document: Document): boolean;
  convert(document: Document, context: ConversionContext): Promise<Converted>;
}

/** What a conversion can ask for. */
export interface ConversionContext {
  /** The output's file name without its extension. */
  stem: string;
  /** The variant that the user asked for. A conversion throws a `RangeError` if the input does not have it. */
  variant?: string | undefined;
  /** The folder that the input is in, if it is in one. */
  folder?(): Promise<FileTree | undefined>;
  /** The file beside the input with the same stem and this extension, in any case. */
  companion(extension: string): Promise<{ path: string; bytes: Uint8Array } | undefined>;
  /** A file that the input names, such as a texture: beside it, in the archives around it, or in a base. In any case. */
  findFile?(name: string): Promise<{ path: string; bytes: Uint8Array } | undefined>;
}

/** The result of a conversion. */
export interface Converted {
  /** The file asked for, then its companions. */
  files: { extension: string; bytes: Uint8Array }[];
  /** What the output cannot store. If there is anything, the user must confirm the conversion. */
  losses: readonly Diagnostic[];
  /** Worth knowing, but nothing is lost. */
  notes: readonly Diagnostic[];
}

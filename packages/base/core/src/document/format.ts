import type { Diagnostic } from '../diagnostics/diagnostic';
import type { ProjectView } from '../project/game';
import type { Field } from '../schema/field';
import type { Span } from '../text/span';
import type { Path } from '../value/path';
import type { Frozen } from '../value/value';
import type { Document, ParseOptions } from './document';

/** A name that a file defines or uses. */
export interface DocumentSymbol {
  role: 'definition' | 'reference';
  /** What is named: `weapon`, `tech`, `mesh`. */
  kind: string;
  name: string;
  /** Narrows where the name holds. A reference with a scope sees only definitions with the same one. */
  scope?: string | undefined;
  /** The value that holds the name. */
  path: Path;
  /** Where the name lies in that value, when it is only a part of it. */
  within?: readonly [start: number, end: number] | undefined;
  /** The name is the last key of `path`, not its value. */
  key?: boolean | undefined;
  /** Where the name is written, without quotes. */
  range: Span;
}

/** A file whose format is to be found. */
export interface Candidate {
  /** With forward slashes. */
  path: string;
  bytes: Uint8Array;
  /** The file's name in lower case. */
  name: string;
  /** The name of its folder in lower case. */
  folder: string;
  /** Its first 64 KiB, decoded. */
  readonly text: string;
}

/** How sure `detect` is. Among the formats that claim a file, the surest wins. */
export const Confidence = {
  none: 0,
  /** It is in this carrier, such as TOML, and nothing more is known. */
  carrier: 1,
  /** Its name or folder is the usual one for this format. */
  place: 2,
  /** Its content is this format's. */
  content: 3,
  /** Both are, or its name allows nothing else. */
  certain: 4,
} as const;

/** Options of `render`. A format ignores those that it has no use for. */
export interface RenderOptions {
  /** The project around the file, for whatever the picture needs from other files. */
  project?: ProjectView | undefined;
  /** The layer of a map. */
  layer?: number | undefined;
  /** The variant of an entity. */
  variant?: string | undefined;
}

/** Everything that can be done with one kind of file. `Printed` is `string` for text and `Uint8Array` for binary. */
export interface Format<V = unknown, Resolved = unknown, Printed = string | Uint8Array> {
  readonly id: string;
  /** What it is, in a few words. */
  readonly title: string;
  /** With the dot and in lower case; the usual one first. */
  readonly extensions: readonly string[];
  readonly isText: boolean;
  /** Its fields, where a schema describes them. */
  readonly schema?: Field | undefined;
  /** Keys whose value names a list item, best first. */
  readonly idKeys: readonly string[];
  /** One of `Confidence`. */
  detect(file: Candidate): number;
  /** Never throws on content. */
  parse(input: Uint8Array | string, options?: ParseOptions): Document<V>;
  /** A fresh file in the usual style. Throws an `EditError` for a value that would not read back the same. */
  stringify?(value: Frozen<V>): Printed;
  /** What the game sees: defaults filled in, units converted, bad fields left out. */
  resolve?(document: Document<V>): Resolved;
  symbols?(document: Document<V>): readonly DocumentSymbol[];
  /** How many it holds of each thing. */
  counts?(document: Document<V>): Record<string, number>;
  /** An SVG picture. Throws a `RangeError` for a variant that the file does not have. */
  render?(document: Document<V>, options?: RenderOptions): string;
}

/** Turns a file into one of another format. A package lists these as its `conversions` export. */
export interface Conversion {
  from: string;
  to: string;
  convert(document: Document, context: ConversionContext): Promise<Converted>;
}

/** What a conversion can ask for. */
export interface ConversionContext {
  /** The output's file name without its extension. */
  stem: string;
  /** The file beside the input with the same stem and this extension, in any case. */
  companion(extension: string): Promise<{ path: string; bytes: Uint8Array } | undefined>;
}

/** The result of a conversion. */
export interface Converted {
  /** The file asked for, then its companions. */
  files: { extension: string; bytes: Uint8Array }[];
  /** What the output cannot hold. Any at all needs the user's consent. */
  losses: readonly Diagnostic[];
  /** Worth knowing, but nothing is lost. */
  notes: readonly Diagnostic[];
}

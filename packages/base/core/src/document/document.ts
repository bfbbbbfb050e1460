// A document, its format and the project around it each refer to the others, so their types share this file.

import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Limits } from '../limits';
import type { Field } from '../schema/field';
import type { Encoding } from '../text/encodings';
import type { Position } from '../text/lines';
import type { Edit, Span } from '../text/span';
import type { Path } from '../value/path';
import type { Draft, Frozen, Unchecked } from '../value/value';
import type { Positions } from './positions';
import type { Slot } from './slot';
import type { Piece } from './syntax';

/** The syntax of one value. */
export interface SyntaxNode extends Span {
  /** The grammar's name for it: `integer`, `table`, `block`. */
  kind: string;
  /** Its key or index in its parent. */
  name: string | number | undefined;
  /** Where its key, header or tag is written. */
  key: Span | undefined;
  /** Its source text; empty in a binary format. */
  readonly text: string;
  /** In file order. */
  readonly children: readonly SyntaxNode[];
}

/** Options of `parse`. */
export interface ParseOptions {
  /** The file's name, for diagnostics and for the rules that depend on it. */
  path?: string | undefined;
  limits?: Partial<Limits> | undefined;
}

/** Options of `edit`, `update` and `changes`. */
export interface EditOptions {
  /**
   * Rounds each number that the edit adds or changes. `true` removes float noise, so that `1.1 + 2.2` is written as
   * `3.3`, and makes the number of an integer field whole. A number does that too, and keeps at most that many decimals.
   */
  round?: boolean | number | undefined;
}

/** What every document has, whether or not it has errors. */
export interface DocumentBase<V = unknown> {
  readonly format: Format;
  readonly path: string;
  /** The decoded text without its byte order mark; empty for a binary format. */
  readonly text: string;
  /** What offsets refer to: `text`, or the decompressed bytes of a binary format. */
  readonly content: string | Uint8Array;
  /** The encoding that the text was read in, and is written back in. */
  readonly encoding: Encoding | undefined;
  /** Every problem, in file order. */
  readonly diagnostics: readonly Diagnostic[];
  /** What could not be parsed. It is not in `value`, and `edit` and `update` leave it alone. */
  readonly unread: readonly Span[];
  /** The input exactly, even when it is broken. It is not copied, so do not change it. */
  bytes(): Uint8Array;
  /** The syntax of the value at a path, if there is one. */
  node(path: Path): SyntaxNode | undefined;
  /** The tokens, trivia and skipped text, or the chunks of a binary format. They cover `content` with no gaps or overlaps. */
  pieces(): Iterable<Piece>;
  /** The line and column of an offset in `text`. */
  position(offset: number): Position;
  /** A new document with the changes that `recipe` makes to a draft. The recipe must be synchronous. Throws an `EditError` if they cannot be written. */
  edit(recipe: (draft: Draft<V>) => void, options?: EditOptions): Document<V>;
  /** A new document with this value, differing only where the value does. Throws an `EditError` like `edit`. */
  update(value: Frozen<V> | Unchecked<V>, options?: EditOptions): Document<V>;
  /** The edits that `update` would make. */
  changes(value: Frozen<V> | Unchecked<V>, options?: EditOptions): readonly Edit[];
  /** Applies raw edits and parses the result. */
  apply(edits: readonly Edit[]): Document<V>;
}

/** A parsed file. It never changes. `ok` means that it has no errors, and narrows `value` to the format's type. */
export type Document<V = unknown> = DocumentBase<V> &
  ({ readonly ok: true; readonly value: Frozen<V> } | { readonly ok: false; readonly value: Unchecked<V> });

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
  /** Keys whose value identifies a list item, best first. `race+section` means two keys that identify it together. */
  readonly idKeys: readonly string[];
  /** What refers to its list items by position. */
  readonly positions?: Positions | undefined;
  /** How likely it is that a file has this format: one of `Confidence`. */
  detect(file: Candidate): number;
  /** Reads a file. It never throws for bad content: the problems are in the document's `diagnostics`. */
  parse(input: Uint8Array | string, options?: ParseOptions): Document<V>;
  /** Writes a value as a new file in the usual style. Throws an `EditError` for a value that would not read back the same. */
  stringify?(value: Frozen<V>): Printed;
  /** What the game sees: defaults filled in, units converted, bad fields left out. */
  resolve?(document: Document<V>): Resolved;
  /** The names that the file defines and uses. */
  symbols?(document: Document<V>): readonly DocumentSymbol[];
  /** What may be written at an offset, where the schema cannot say. The line may be half typed. */
  slotAt?(document: Document<V>, offset: number): Slot | undefined;
  /** How many of each thing the file contains. */
  counts?(document: Document<V>): Record<string, number>;
  /** An SVG picture. Throws a `RangeError` for a variant that the file does not have. */
  render?(document: Document<V>, options?: RenderOptions): string;
}

/** A name that a file defines or uses. */
export interface DocumentSymbol {
  role: 'definition' | 'reference';
  /** What is named: `weapon`, `tech`, `mesh`. */
  kind: string;
  name: string;
  /** Limits where the name is visible. A reference with a scope sees only definitions with the same scope. */
  scope?: string | undefined;
  /** The value that contains the name. */
  path: Path;
  /** Where the name is in that value, when it is only a part of it. */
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

/** Options of `render`. A format ignores those that it has no use for. */
export interface RenderOptions {
  /** The project around the file, for whatever the picture needs from other files. */
  project?: ProjectView | undefined;
  /** The layer of a map. */
  layer?: number | undefined;
  /** The variant of an entity. */
  variant?: string | undefined;
  /** The race whose tech tree is drawn. */
  race?: string | undefined;
  /** Only this tech of a tree is drawn, with what leads to it. */
  tech?: string | undefined;
}

/** A symbol, and the file that it is in. */
export interface ProjectSymbol extends DocumentSymbol {
  file: string;
  /** The name comes from the file's path, not from anything written in it. */
  fromPath?: boolean;
}

/** A project's files and symbols across all layers. What a check asks of it decides when that check runs again. */
export interface ProjectView {
  /** Every file that no higher layer hides, recognised or not. */
  paths(): readonly string[];
  /** A path as it is written in the project, if it has that file. */
  find(path: string): string | undefined;
  /** 0 for the project's own files, then 1, 2 and so on for its bases. */
  layerOf(path: string): number | undefined;
  /** Every layer that has a path, highest first. */
  layersOf(path: string): readonly number[];
  /** `undefined` for a file that is missing, was not recognised, or was not needed. */
  document(path: string): Document | undefined;
  /** The documents at a path in every layer that has one, highest first. */
  versions(path: string): readonly Document[];
  documentsOf<V>(format: Format<V>): readonly Document<V>[];
  /** The bytes of a document, or of a file that `alsoRead` asked for. */
  bytes(path: string): Uint8Array | undefined;
  /** All definitions of a kind, or those of one name; highest layer first. */
  definitions(kind: string, name?: string, scope?: string): readonly ProjectSymbol[];
  /** Whether a name is defined. Unlike `definitions`, it does not rerun a check when the definition only moves. */
  isDefined(kind: string, name: string, scope?: string): boolean;
  references(kind: string, name?: string, scope?: string): readonly ProjectSymbol[];
  /** Computes a result once and shares it, until a file that it read changes. `compute` itself is the cache key. */
  memo<T>(compute: (view: ProjectView) => T): T;
}

import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Limits } from '../limits';
import type { Encoding } from '../text/encodings';
import type { Position } from '../text/lines';
import type { Edit, Span } from '../text/span';
import type { Path } from '../value/path';
import type { Draft, Frozen, Unchecked } from '../value/value';
import type { Format } from './format';
import type { Piece } from './syntax';

/** The syntax of one value. */
export interface SyntaxNode extends Span {
  /** The grammar's name for it: `integer`, `table`, `block`. */
  kind: string;
  /** Its key or index in its parent. */
  name: string | number | undefined;
  /** Where its key, header or tag is written. */
  key: Span | undefined;
  /** Its spelling; empty in a binary format. */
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
  /** The tokens, trivia and skipped text, or the chunks of a binary format. They tile `content`. */
  pieces(): Iterable<Piece>;
  /** The line and column of an offset in `text`. */
  position(offset: number): Position;
  /** A new document with the changes that `recipe` makes to a draft. Throws an `EditError` if they cannot be written. */
  edit(recipe: (draft: Draft<V>) => void): Document<V>;
  /** A new document with this value, differing only where the value does. Throws an `EditError` like `edit`. */
  update(value: Frozen<V> | Unchecked<V>): Document<V>;
  /** What `update` would do. */
  changes(value: Frozen<V> | Unchecked<V>): readonly Edit[];
  /** Applies raw edits and parses the result. */
  apply(edits: readonly Edit[]): Document<V>;
}

/** A parsed file. It never changes. `ok` means that it has no errors, and narrows `value` to the format's type. */
export type Document<V = unknown> = DocumentBase<V> &
  ({ readonly ok: true; readonly value: Frozen<V> } | { readonly ok: false; readonly value: Unchecked<V> });

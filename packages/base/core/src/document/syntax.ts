import type { Reporter } from '../diagnostics/findings';
import type { Limits } from '../limits';
import type { Encoding } from '../text/encodings';
import type { Edit, Span } from '../text/span';
import type { Change } from '../value/diff';
import { EditError } from '../value/edit-error';
import type { Path } from '../value/path';
import type { Value } from '../value/value';

/** What a codec and a syntax are given besides the input. */
export interface ReadContext<Code extends string = never> {
  /** The file's name; empty when the caller gave none. */
  path: string;
  limits: Limits;
  report: Reporter<Code>;
}

/** A file's bytes as the text or decompressed stream that offsets refer to, and the way back. */
export interface Decoded<Content> {
  content: Content;
  encoding?: Encoding;
  /** The codec has reported why there is nothing for the syntax to read. */
  unreadable?: boolean;
  /** Why `encode` would refuse this piece of text, if it would. */
  unwritable?(text: string): string | undefined;
  encode(content: Content): Uint8Array;
}

/** Converts between a file's bytes and what its syntax reads: a text encoding, a compression, or nothing. */
export interface Codec<Content> {
  isText: boolean;
  /** The bytes for a string that was handed to `parse`. */
  toBytes(text: string): Uint8Array;
  decode(bytes: Uint8Array, context: ReadContext<string>): Decoded<Content>;
}

/** The codec of a binary format that is not compressed as a whole. */
export const rawBytes: Codec<Uint8Array> = {
  isText: false,
  toBytes: (text) => new TextEncoder().encode(text),
  decode: (content) => ({ content, encode: (bytes) => bytes }),
};

/** One token, run of trivia, chunk or block. */
export interface Piece extends Span {
  kind: string;
}

/** Where a value is written. */
export interface Place extends Span {
  kind: string;
  /** Its key, header or tag, if it has one. */
  key?: Span | undefined;
  /** A pixel, entry or object name, in a binary format. */
  location?: string | undefined;
  /** Its parts in file order, for a syntax whose value hides some, such as a repeated key's losing occurrences. */
  children?: (() => (Place & { name: string | number })[]) | undefined;
}

/** What a syntax makes of one input. Only `value` and `unread` should cost anything up front. */
export interface Reading {
  /** `write` refuses every change, so an editor need not offer one. */
  isReadOnly?: boolean;
  /** May be a getter, where even the value is worth putting off. */
  readonly value: Value;
  /** What could not be parsed, in file order. None of it is in `value`, and `write` leaves it alone. */
  readonly unread: readonly Span[];
  /** Whether one of `unread` did parse, and is left out only for repeating a key. It may be removed with that key. */
  readonly isRepeat?: (span: Span) => boolean;
  /** Adds to a value that the first release read from this very file, and may have been edited since, what it missed. */
  upgrade?(stored: Value): Value;
  /** `undefined` when the file has no value at exactly that path. */
  locate(path: Path): Place | undefined;
  /** Everything the parser consumed, in order. The pieces cover the input with no gaps or overlaps. */
  pieces(): Iterable<Piece>;
  /** The edits that make a change to `value`. Throws an `EditError` for one that the syntax cannot express. */
  write(change: Change): readonly Edit[];
}

/** How to read a kind of file, where its values are, and how to print new ones. Core does the rest. */
export interface Syntax<Content extends string | Uint8Array = string | Uint8Array, R extends Reading = Reading> {
  codec: Codec<Content>;
  /** Its values are sentences without quotes, so a curly quote or a comma in one is not a typo. */
  isProse?: boolean;
  /** Never throws, and takes time linear in the input. Gives `undefined` after reporting why nothing can be read. */
  read(content: Content, context: ReadContext<string>): R | undefined;
  /** A fresh file. Left out by formats that nobody writes from nothing. */
  print?(value: Value): Content;
  /**
   * Brings a value to the form that reading gives, where a file cannot tell two apart: an empty list and no key.
   * `old` is the value that it replaces, unless the file is fresh.
   */
  normalize?(value: Value, old?: Value): Value;
  /** Asks an independent reader about an edited file that had no syntax errors. Gives its objection, if any. */
  secondOpinion?(content: Content, value: Value, oldContent: Content): string | undefined;
}

/** The reading of an input of which nothing could be read. */
export function nothingRead(length: number): Reading {
  const all = length > 0 ? [{ kind: 'unread', start: 0, end: length }] : [];
  return {
    isReadOnly: true,
    value: {},
    unread: [{ start: 0, end: length }],
    locate: () => undefined,
    pieces: () => all,
    write({ path }) {
      throw new EditError(path, 'the file could not be read. Fix its errors first.');
    },
  };
}

import type { Span } from '../text/span';
import type { CommentStyle } from './ownership';

/** The span of one entry: a key with its value, or a list item. It includes its separator, but no comment. */
export interface Entry extends Span {
  /** Its whole lines with their comments, for a syntax that has rules of its own for those. */
  lines?: Span | undefined;
  /** It has entries under it. New plain keys go above sections, and new sections go last. */
  isSection?: boolean | undefined;
  /** Why nothing can be put after it, such as `has no closing }`. */
  unfinished?: string | undefined;
}

/** The entries of one file, section or pair of braces, and what separates them. */
export interface EntryBlock<E extends Entry = Entry> {
  /** In file order. */
  entries: readonly E[];
  /** Where the header or the brace that opens the block ends. Left out for a whole file. */
  start?: number | undefined;
  /** The start of the line where entries go while there are none. By default, that is the line after `start`. */
  emptyAt?: number | undefined;
  comments: CommentStyle;
  /** What separates entries on one line: `' '`, or a mark such as `';'` (not needed after a brace). Left out if entries never share a line. */
  separator?: string | undefined;
  /** The indent of a new line, where no entry beside it starts one. */
  indent?: string | undefined;
  /** Whether a blank line sets a new section apart. It does by default. */
  spaced?: boolean | undefined;
  /** Text that could not be parsed, in file order. Its lines stay when the entry around them is removed. */
  unread?: readonly Span[] | undefined;
}

/** Where a new entry is about to go. */
export interface Placement<E extends Entry = Entry> {
  /** The old entry to take the style from. */
  beside: E | undefined;
  /** What each of its lines should start with. */
  indent: string;
  /** It will share a line, so its lines will be joined into one. */
  inline: boolean;
}

/** Gives the lines of new entries, indented and without endings. */
export type PrintEntry<E extends Entry = Entry> = (placement: Placement<E>) => readonly string[];

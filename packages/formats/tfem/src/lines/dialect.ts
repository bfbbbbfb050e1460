import type { Severity } from '@fl/core';
import type { CommentStyle, Grammar } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import type { PartPlan } from './layout';
import type { Review } from './review';

/** A kind of file that is made of keyword lines. */
export interface Dialect<V = unknown> {
  /** Its root's children are the lines, and each line's children are its fields. */
  grammar: Grammar;
  /** The nodes for a line that no rule matches, and for text after a line's last field. */
  kinds: { stray: number; ignored: number };
  schema: Field<V>;
  parts: readonly PartPlan[];
  comments: CommentStyle;
  /** What follows from a broken structure, as a sentence. */
  rejection: string;
  /** The severity of a broken structure. An error by default. */
  severity?: Severity;
  /** The game insists on the order of the lines. */
  isOrdered?: boolean;
  /** The game skips a line that it does not expect. */
  skipsUnknownLines?: boolean;
  /** The game misses the first line unless it starts at the margin. */
  opensAtMargin?: boolean;
  /** The game rejects the file unless that line comes before all others. A byte order mark hides it. */
  opensFirst?: boolean;
  /** The game never reads past the last item that the counts lead it to. */
  endsAtCount?: boolean;
  /** Corrects the problems whose outcome depends on where they are in the file. */
  review?: Review;
}

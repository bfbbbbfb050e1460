import type { Severity } from '@fl/core';
import type { CommentStyle, Grammar, Tree } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import type { Outcome, PartPlan } from './layout';

/** The diagnostics that reading keyword lines can give. */
export type LineCode =
  | 'map/unclosed-comment'
  | 'map/wrong-count'
  | 'level/bad-line'
  | 'level/ignored-text'
  | 'level/indented-keyword'
  | 'level/misplaced-line'
  | 'level/missing-line'
  | 'level/never-read';

/** A line that has no place in the value. */
export interface LooseLine {
  tree: Tree;
  node: number;
  /** The line above it. */
  previous: number | undefined;
  /** The kind of line that it starts like, and whether the file has a sound one of that kind. */
  meant?: { kind: number; isElsewhere: boolean } | undefined;
}

/** A kind of file that is made of keyword lines. */
export interface Dialect<V = unknown> {
  /** Its root's children are the lines, and each line's children are its fields. */
  grammar: Grammar;
  /** The nodes for a line that no rule matches, and for text after a line's last field. */
  kinds: { stray: number; ignored: number };
  schema: Field<V>;
  parts: readonly PartPlan[];
  comments: CommentStyle;
  /** What a fault of structure leads to, as a sentence. */
  rejection: string;
  /** How bad such a fault is. An error by default. */
  severity?: Severity;
  /** The game insists on the order of the lines. */
  isOrdered?: boolean;
  /** The game passes over a line that it does not expect. */
  skipsUnknownLines?: boolean;
  /** The game misses the first line unless it starts at the margin. */
  opensAtMargin?: boolean;
  /** The game refuses the file unless that line comes before all others. A byte order mark hides it. */
  opensFirst?: boolean;
  /** The game never reads past the last item that the counts lead it to. */
  endsAtCount?: boolean;
  /** What a loose line leads to, where that depends on its place. */
  outcomeOf?(line: LooseLine): Outcome | undefined;
}

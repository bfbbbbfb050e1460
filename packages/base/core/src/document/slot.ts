import type { Span } from '../text/span';

/** A word that may be written in a slot. */
export interface Term {
  /** As it would be written. Hover matches it in any letter case. */
  word: string;
  meaning: string;
  /** The word with what follows it, such as `STOP: position [wait]`. */
  form?: string;
}

/** A place for one word, in a format whose words depend on those around them in a way that a schema cannot state. */
export interface Slot {
  /** The word that is there, or an empty span at the cursor. */
  range: Span;
  /** What goes there, in a word or two. */
  name: string;
  meaning: string;
  /** The keywords that it takes. The names that it takes come from `symbols`. */
  terms: readonly Term[];
}

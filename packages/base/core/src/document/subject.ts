import type { Limits } from '../limits';
import type { Path } from '../value/path';
import type { Sound } from '../value/value';
import type { Document, DocumentSymbol } from './document';
import type { Reading } from './syntax';

/** A document as its format's own code sees it. */
export interface Subject<V, R extends Reading = Reading> {
  document: Document<V>;
  /** The value without the parts that failed validation, so that one mistake gives one diagnostic. */
  readonly value: Sound<V>;
  /** `undefined` when nothing could be read. */
  reading: R | undefined;
  limits: Limits;
  /** Whether the author wrote anything at this path, valid or not, even on a line that could not be parsed. */
  has(path: Path): boolean;
}

/** A symbol as a format lists it; core finds its range. */
export type SymbolPlan = Omit<DocumentSymbol, 'range'> & Partial<Pick<DocumentSymbol, 'range'>>;

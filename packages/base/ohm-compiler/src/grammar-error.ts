/** A place in a grammar. Both numbers start at 1. */
export interface Place {
  line: number;
  column: number;
}

/** The grammar is not valid Ohm, or uses something that the compiler does not support. */
export class GrammarError extends Error {
  override name = 'GrammarError';
  /** The line of the error, from 1. */
  readonly line: number;
  /** The column of the error, from 1. */
  readonly column: number;

  constructor(message: string, place: Place) {
    super(message);
    this.line = place.line;
    this.column = place.column;
  }
}

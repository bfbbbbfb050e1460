// What passes between the table and its half in the worker.
import type { Path } from '@fl/core';

/** The text files of one format. */
export interface Kind {
  id: string;
  title: string;
  count: number;
  /** There is something to compare in it, so the table turns to it when one of its files is shown. */
  isComparable: boolean;
}

export interface Sort {
  /** One of the query's columns; `undefined` for the file. */
  column: string | undefined;
  isDescending: boolean;
}

/** What the user has chosen to see. What they have not chosen is `undefined`, and gets a default. */
export interface Query {
  kind: string;
  /** A selector for the rows within each file. Empty for whole files. */
  rows?: string | undefined;
  columns?: readonly string[] | undefined;
  sort?: Sort | undefined;
}

export interface Cell {
  text: string;
  isNumber: boolean;
  /** Where it is written in its file, if it can be edited. */
  path: Path | undefined;
  /** Its value differs from that of the file as opened. */
  isChanged: boolean;
}

export interface Row {
  file: string;
  /** Where it lies in its file. Empty for a whole file. */
  place: string;
  cells: Cell[];
}

export interface Column {
  /** As it is written in a query. */
  name: string;
  heading: string;
}

export interface Answer {
  rows: Row[];
  columns: Column[];
  /** The selector that gave the rows, and all that could. */
  rowSelector: string;
  rowSelectors: string[];
  notes: string[];
}

export interface CellEdit {
  file: string;
  path: Path;
  /** What the cell showed, so that a value which has moved since is not overwritten. */
  was: string;
  /** Empty to remove the value. */
  text: string;
}

import type { Document, ProjectView } from '../document/document';
import type { Path } from '../value/path';

/** What one row of a table stands for: a whole file, or one value in it, such as a tech. */
export interface Row {
  /** The file's path in `project`, or as it was given when there is no project. */
  readonly file: string;
  readonly document: Document;
  /** Where the row lies in the document's value. Empty for the whole file. */
  readonly path: Path;
  /** The value at `path`. It may not fit the schema, since files with errors have rows too. */
  readonly value: unknown;
  /** The project around the file, over its bases. Its `memo` shares work between rows. */
  readonly project: ProjectView | undefined;
}

/** What the user gives a column in brackets, as in `chance(Human)`. */
export interface ColumnParameter {
  readonly name: string;
  /** The only words allowed. They may be typed in any letter case, and arrive spelled as here. */
  readonly choices?: readonly string[] | undefined;
  /** It may be left out, and so may those after it. */
  readonly optional?: boolean | undefined;
}

/**
 * A figure that a game works out for `fl table`, such as damage per second. Call the name that players see
 * `display_name`, so that other features find it.
 *
 * @example
 * const sinkRate: Column = {
 *   name: 'sink_rate',
 *   description: 'Metres lost each second.',
 *   formats: ['kite'],
 *   compute: ({ document }) => document.value.mass_kg / document.value.area_m2,
 * };
 */
export interface Column {
  /** Letters, digits and `_`. Two columns may share a name if they share no format. */
  readonly name: string;
  /** One sentence, with the unit. */
  readonly description: string;
  /** The ids of the formats whose rows have it. */
  readonly formats: readonly string[];
  readonly parameters?: readonly ColumnParameter[] | undefined;
  /** `undefined` leaves the cell empty, as for a kind of row that has no such figure. */
  compute(row: Row, ...args: string[]): number | string | boolean | undefined;
}

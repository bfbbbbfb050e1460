import type { Document, ProjectView } from '../document/document';
import type { Path } from '../value/path';

/** One row of a table: a whole file, or one value in it, such as a tech. */
export interface Row {
  /** The file's path in `project`, or as it was given when there is no project. */
  readonly file: string;
  readonly document: Document;
  /** Where the row is in the document's value. Empty for the whole file. */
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
 * A figure that a game computes for `fl table`, such as damage per second. If a column is the name that players see,
 * call it `display_name`, so that other features find it.
 *
 * @example
 * ```js
 * import { valueAt } from '@fl/core';
 * import { definePlugin } from '@fl/core/plugin';
 *
 * const plugin = definePlugin({
 *   name: 'weights',
 *   columns: [
 *     {
 *       name: 'weight_kg',
 *       description: 'The weight in kilograms.',
 *       formats: ['weapon-def'],
 *       compute: ({ value }) => Number(valueAt(value, ['load', 'weight_lb'])) * 0.4536,
 *     },
 *   ],
 * });
 * console.log(plugin.name);
 * // → weights
 * ```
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

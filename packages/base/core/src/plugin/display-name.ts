import { type Path, valueAt } from '../value/path';
import type { Column } from './column';

/**
 * Makes the `display_name` column of a format whose files store that name as plain text.
 *
 * @example
 * ```js
 * import { displayNameAt } from '@fl/core/plugin';
 *
 * console.log(displayNameAt('kite', ['name']).name);
 * // → display_name
 * ```
 */
export function displayNameAt(format: string, path: Path): Column {
  return {
    name: 'display_name',
    description: 'The name that players see.',
    formats: [format],
    compute(row) {
      const name = row.path.length === 0 ? valueAt(row.value, path) : undefined;
      return typeof name === 'string' ? name : undefined;
    },
  };
}

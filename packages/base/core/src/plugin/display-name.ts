import { type Path, valueAt } from '../value/path';
import type { Column } from './column';

/**
 * The `display_name` of a format whose files hold that name as plain text.
 * @example
 * definePlugin({ name: 'kites', formats: [kite], columns: [displayNameAt('kite', ['name'])] });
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

import { getKey, isList, isRecord, type Value } from './value';

/** Keys and list indexes, from the top of a value down. */
export type Path = readonly (string | number)[];

/** A path as it is written on the command line: `objects[2].heading`. */
export function formatPath(path: Path): string {
  return path
    .map((step, index) => {
      if (typeof step === 'number') return `[${step}]`;
      return (index > 0 ? '.' : '') + (/^[\w$@:/-]+$/.test(step) ? step : JSON.stringify(step));
    })
    .join('');
}

/**
 * The value at a path, or `undefined` when nothing is there.
 *
 * @example
 * ```js
 * import { valueAt } from '@fl/core';
 *
 * console.log(valueAt({ crew: [{ name: 'Ada' }] }, ['crew', 0, 'name']));
 * // → Ada
 * ```
 */
export function valueAt(root: unknown, path: Path): Value | undefined {
  let value = root as Value | undefined;
  for (const step of path) {
    if (typeof step === 'number') value = isList(value) ? value[step] : undefined;
    else value = isRecord(value) ? getKey(value, step) : undefined;
  }
  return value;
}

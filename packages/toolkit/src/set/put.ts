import { type Path, type Value, valueAt } from '@fl/core';
import { setKey } from '@fl/core/format';

/** Sets a value in a draft, making the lists and records that are missing on the way. */
export function put(draft: unknown, path: Path, value: Value): void {
  for (const [depth, step] of path.entries()) {
    const parent = valueAt(draft, path.slice(0, depth)) as object;
    if (depth === path.length - 1) setKey(parent, String(step), value);
    else if (valueAt(parent, [step]) === undefined)
      setKey(parent, String(step), typeof path[depth + 1] === 'number' ? [] : {});
  }
}

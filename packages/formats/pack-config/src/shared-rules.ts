import type { Path } from '@fl/core';
import { type Reporter, show } from '@fl/core/format';
import type { Code } from './codes';

/** Reports each item in a list whose `id` was already used by an earlier item. */
export function checkUniqueIds<V>(
  items: readonly ({ readonly id?: string } | undefined)[] | undefined,
  path: Path,
  what: string,
  report: Reporter<Code, V>,
): void {
  const firsts = new Map<string, number>();
  for (const [index, item] of items?.entries() ?? []) {
    if (item?.id === undefined) continue;
    const first = firsts.get(item.id);
    if (first === undefined) firsts.set(item.id, index);
    else {
      report.error(
        'config/repeated-id',
        [...path, index, 'id'],
        `There is already a ${what} with the id ${show(item.id)}. Only one of them can be used.`,
        {
          hint: 'Merge the two, or give this one a different id.',
          related: [{ where: [...path, first, 'id'], message: 'First used here.' }],
        },
      );
    }
  }
}

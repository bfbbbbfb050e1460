import type { Path } from '@fl/core';
import { type Reporter, show } from '@fl/core/format';
import type { Code } from './codes';

/** Reports each item of a list whose `id` an earlier one has. */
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
        `There is already a ${what} with the id ${show(item.id)}, and only one of them can count.`,
        {
          hint: 'Merge the two, or give this one another id.',
          related: [{ where: [...path, first, 'id'], message: 'First used here.' }],
        },
      );
    }
  }
}

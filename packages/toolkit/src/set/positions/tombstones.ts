import { equal, type Value, valueAt } from '@fl/core';
import { isRecord, type Positions, setKey } from '@fl/core/format';
import { listAt } from '../../children';

/** Retires, in a draft, the ids of the items that it no longer has. Returns those ids. */
export function addTombstones(rule: NonNullable<Positions['tombstones']>, before: Value, draft: unknown): Value[] {
  const idOf = (item: Value): Value | undefined => valueAt(item, [rule.key]);
  const oldItems = listAt(before, [rule.list]);
  const newItems = listAt(draft, [rule.list]);
  const tombstones = listAt(draft, [rule.into]);
  const oldIds = new Set(oldItems.map(idOf));
  const taken = new Set([...newItems.map(idOf), ...tombstones]);
  const withNewIds = newItems.filter(isRecord).filter((item) => !oldIds.has(idOf(item)));

  const retired: Value[] = [];
  for (const item of oldItems) {
    const id = idOf(item);
    if (id === undefined || taken.has(id)) continue;
    // An id that was corrected was not deleted.
    if (withNewIds.some((other) => equal(item, { ...other, [rule.key]: id }))) continue;
    taken.add(id);
    retired.push(id);
  }
  if (retired.length > 0) setKey(draft as object, rule.into, [...tombstones, ...retired]);
  return retired;
}

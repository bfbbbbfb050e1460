import { getKey, isList, isRecord } from '@fl/core/format';
import type { Chooser } from './generators';

/**
 * A value made of parts of two others, each in its old place: keys from either, and list items dropped, added, mixed
 * and reordered. It has their shape, and differs from the first the way that a series of edits would make it.
 */
export function mixValues(old: unknown, donor: unknown, choose: Chooser): unknown {
  if (isRecord(old)) {
    const other = isRecord(donor) ? donor : old;
    const entries = [...new Set([...Object.keys(old), ...Object.keys(other)])].map((key) => {
      const ours = getKey(old, key);
      const theirs = getKey(other, key);
      return [
        key,
        ours === undefined || theirs === undefined ? choose([ours, theirs]) : mixValues(ours, theirs, choose),
      ];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (!isList(old)) return donor === undefined ? old : choose([old, old, donor]);
  const spare = isList(donor) ? donor : [];
  const items = old.map((item, index) => choose([() => item, () => mixValues(item, spare[index] ?? item, choose)])());
  // A list of the same length in both may have to keep it, as a position does.
  if (spare.length !== old.length) {
    const places = [...items.keys(), items.length];
    if (choose([false, true])) items.splice(choose(places), choose([1, 1, 2]));
    if (choose([false, true])) items.splice(choose(places), 0, ...spare.slice(0, choose([1, 1, 2])));
  }
  if (items.length > 1 && choose([false, false, true]))
    items.splice(choose([...items.keys()]), 0, ...items.splice(choose([...items.keys()]), 1));
  return items;
}

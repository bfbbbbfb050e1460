import type { RecordChange } from '../value/diff';
import { equal, getKey } from '../value/value';
import type { Rearrangement } from './list-plan';

/** The part of a change that says which keys are added and removed. A key that is in both lists is written again. */
export type KeyChange = Pick<RecordChange, 'before' | 'after' | 'added' | 'removed'>;

/** How many removed keys each new one is compared with, so that a large change takes linear time. */
const MOST_CANDIDATES = 32;

/**
 * Finds the keys that only change their name: one goes, and another comes with the same value. `rename` writes each, or
 * declines with `false`. Gives what is left of the change.
 */
export function renameKeys(change: KeyChange, rename: (from: string, to: string) => boolean): KeyChange {
  const { before, after } = change;
  const candidates = change.removed.filter((key) => getKey(after, key) === undefined).reverse();
  const renamed = new Set<string>();
  for (const to of change.added.filter((key) => getKey(before, key) === undefined)) {
    const from = candidates.slice(-MOST_CANDIDATES).findLast((key) => equal(before[key], after[to]));
    if (from === undefined || !rename(from, to)) continue;
    candidates.splice(candidates.lastIndexOf(from), 1);
    renamed.add(from).add(to);
  }
  const isLeft = (key: string): boolean => !renamed.has(key);
  return { before, after, added: change.added.filter(isLeft), removed: change.removed.filter(isLeft) };
}

/** A change of keys as one of a list, in which new items go last. */
export function appending<Item>(
  items: readonly Item[],
  isRemoved: (item: Item) => boolean,
  added: readonly string[],
): Rearrangement {
  const staying = [...items.keys()].filter((index) => !isRemoved(items[index] as Item));
  return {
    before: [...items.keys()],
    after: [...staying, ...added],
    sources: [...staying, ...added.map(() => undefined)],
  };
}

import { bisect } from '../bisect';

const LONGEST_NAME = 120;
/** In a very long list, a typo is compared with this many names on each side of it. */
const NEIGHBOURS = 50;

/** Edits from `a` to `b`, a swap of neighbours counting as one; anything above `most` is given as infinite. */
function distance(a: string, b: string, most: number): number {
  let older: number[] = [];
  let previous: number[] = [];
  for (let column = 0; column <= b.length; column++) previous.push(column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    let best = row;
    for (let column = 1; column <= b.length; column++) {
      const kept = (previous[column - 1] ?? 0) + (a[row - 1] === b[column - 1] ? 0 : 1);
      let cost = Math.min(kept, (previous[column] ?? 0) + 1, (current[column - 1] ?? 0) + 1);
      if (row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1]) {
        cost = Math.min(cost, (older[column - 2] ?? 0) + 1);
      }
      current.push(cost);
      best = Math.min(best, cost);
    }
    if (best > most) return Number.POSITIVE_INFINITY;
    older = previous;
    previous = current;
  }
  return previous[b.length] ?? 0;
}

/** The candidate that `name` is most likely a typo of, ignoring case, or `undefined` if none is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const folded = name.toLowerCase();
  let most = Math.min(3, Math.max(1, Math.floor(name.length / 3)));
  let best: string | undefined;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > most) continue;
    const other = candidate.toLowerCase();
    let shared = 0;
    while (shared < folded.length && folded[shared] === other[shared]) shared++;
    const edits = distance(folded.slice(shared), other.slice(shared), most);
    if (edits > most || edits >= name.length) continue;
    best = candidate;
    most = edits - 1;
  }
  return best;
}

/** Gives a search for the names that sort next to another, by a key. */
function neighboursBy(keyOf: (name: string) => string, names: readonly string[]): (name: string) => string[] {
  const sorted = names
    .map((name) => ({ name, key: keyOf(name) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  return (name) => {
    const key = keyOf(name);
    const rank = bisect(sorted, (entry) => entry.key < key);
    return sorted.slice(Math.max(0, rank - NEIGHBOURS), rank + NEIGHBOURS).map((entry) => entry.name);
  };
}

/**
 * `nearest` for many searches of one list. A typo leaves the start or the end of a name alone, so in a long list only
 * the names that start or end most like it are compared, and a search does not cost more as the list grows.
 */
export function nearestAmong(names: readonly string[]): (name: string) => string | undefined {
  if (names.length <= 4 * NEIGHBOURS) return (name) => nearest(name, names);
  const distinct = [...new Set(names)];
  const byStart = neighboursBy((name) => name.toLowerCase(), distinct);
  const byEnd = neighboursBy((name) => [...name.toLowerCase()].reverse().join(''), distinct);
  return (name) => nearest(name, [...byStart(name), ...byEnd(name)]);
}

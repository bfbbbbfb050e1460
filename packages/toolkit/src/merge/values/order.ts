import { addToGroup, planList } from '@fl/core/internal';
import { eachVersion, otherSide, SIDES, type Side, undisputedSide, VERSIONS, type Versions } from '../versions';
import { identityOf } from './pair-items';
import type { Part } from './part';

/** Past this many pairs of items to compare, two new orders are a conflict. */
const MOST_PAIRS = 50_000_000;

const ranksOf = (order: readonly Part[]): Map<Part, number> => new Map(order.map((part, rank) => [part, rank]));
const isSameOrder = (a: readonly Part[], b: readonly Part[]): boolean => a.every((part, at) => part === b[at]);
const isEverywhere = (part: Part): boolean => VERSIONS.every((version) => part.isIn(version));

/** The children that all versions have, in the order that one version gives them. */
export function sharedChildren(part: Part, version: keyof Versions<unknown>): Part[] {
  return part.childrenIn(version).filter(isEverywhere);
}

/** The fewest items whose moving gives the order of either side. */
export function movedItems({ base, ...sides }: Versions<Part[]>): Set<Part> {
  const ranks = ranksOf(base);
  const placeholders = base.map(() => null);
  const movedIn = (side: Side): number[] =>
    planList({ before: placeholders, after: placeholders, sources: sides[side].map((part) => ranks.get(part)) }).moved;
  return new Set(SIDES.flatMap(movedIn).map((index) => base[index] as Part));
}

/** The order in which two items are swapped if either side swapped them; `undefined` if no such order exists. */
export function mergeMoves(orders: Versions<Part[]>): Part[] | undefined {
  const side = undisputedSide(orders, isSameOrder);
  if (side) return orders[side];
  const { base } = orders;
  const moved = movedItems(orders);
  if (moved.size * base.length > MOST_PAIRS) return undefined;
  const { ours, theirs } = eachVersion((version) => {
    const ranks = ranksOf(orders[version]);
    return Int32Array.from(base, (part) => ranks.get(part) ?? 0);
  });
  const isSwapped = (a: number, b: number): boolean =>
    (ours[a] as number) > (ours[b] as number) || (theirs[a] as number) > (theirs[b] as number);
  const precedes = (a: number, b: number): boolean => (a < b ? !isSwapped(a, b) : isSwapped(b, a));
  const merged = [...base.keys()].sort((a, b) => (precedes(a, b) ? -1 : 1));
  const staying = merged.filter((index) => !moved.has(base[index] as Part));
  const fits = (index: number, rank: number): boolean =>
    !moved.has(base[index] as Part) || merged.every((other, at) => at === rank || precedes(index, other) === rank < at);
  const isConsistent = staying.every((index, at) => index > (staying[at - 1] ?? -1)) && merged.every(fits);
  return isConsistent ? merged.map((index) => base[index] as Part) : undefined;
}

/** The children that not all versions have, by the shared child that a side has them after. */
function runsOf(part: Part, side: Side): Map<Part | undefined, Part[]> {
  const runs = new Map<Part | undefined, Part[]>();
  let anchor: Part | undefined;
  for (const child of part.childrenIn(side)) {
    if (isEverywhere(child)) anchor = child;
    else addToGroup(runs, anchor, child);
  }
  return runs;
}

/** Two runs as one that keeps the order of each. */
function weave(first: readonly Part[], second: readonly Part[]): Part[] {
  const isInFirst = new Set(first);
  const before = new Map<Part, Part[]>();
  let waiting: Part[] = [];
  for (const part of second) {
    if (!isInFirst.has(part)) waiting.push(part);
    else {
      before.set(part, waiting);
      waiting = [];
    }
  }
  return [...first.flatMap((part) => [...(before.get(part) ?? []), part]), ...waiting];
}

/** Decides by content, so that the result does not depend on which side is ours. */
function sideThatSortsFirst(runs: Record<Side, readonly Part[]>): Side {
  const keyOf = (side: Side): string =>
    runs[side]
      .map((part) => identityOf(part.looks[side] ?? null, part.idKeys).replace(/\d+/g, (run) => run.padStart(16, '0')))
      .join('\n');
  return keyOf('theirs') < keyOf('ours') ? 'theirs' : 'ours';
}

/**
 * All children of either side in one order: the `shared` ones, each followed by what the sides have after it. Where
 * both have something there, `first` says whose comes first.
 */
export function interleave(part: Part, shared: readonly Part[], first?: Side): Part[] {
  const all = { ours: runsOf(part, 'ours'), theirs: runsOf(part, 'theirs') };
  const ordered = [undefined, ...shared].flatMap((anchor) => {
    const runs = { ours: all.ours.get(anchor) ?? [], theirs: all.theirs.get(anchor) ?? [] };
    const areBothUsed = SIDES.every((side) => runs[side].length > 0);
    const leader = first ?? (areBothUsed ? sideThatSortsFirst(runs) : 'ours');
    return [...(anchor ? [anchor] : []), ...weave(runs[leader], runs[otherSide(leader)])];
  });
  return [...new Set(ordered)];
}

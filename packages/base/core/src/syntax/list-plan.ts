import { bisect } from '../bisect';
import { addToGroup } from '../groups';
import type { ListChange } from '../value/diff';
import type { Value } from '../value/value';

/** The part of a change that says which items come, go and move. */
export type Rearrangement = Pick<ListChange, 'before' | 'after' | 'sources'>;

/** An item that has to be put somewhere: a new one, or one that moves. */
export interface Arrival {
  /** Its index in the new list. */
  index: number;
  value: Value;
  /** Its index in the old list, if it moves. */
  source: number | undefined;
}

/** The fewest removals and insertions that rearrange a list. */
export interface ListPlan {
  /** Old indexes of the items that stay where they are, ascending. */
  staying: number[];
  /** Old indexes of the items that go for good. */
  removed: number[];
  /** Old indexes of the items that go elsewhere, in their new order. */
  moved: number[];
  /** What to insert after each staying item, by its old index; -1 is before them all. */
  arrivals: Map<number, Arrival[]>;
}

function longestAscendingRun(values: readonly number[]): number[] {
  const tails: number[] = [];
  const previous = new Map<number, number | undefined>();
  for (const value of values) {
    const rank = bisect(tails, (tail) => tail < value);
    previous.set(value, tails[rank - 1]);
    tails[rank] = value;
  }
  const run: number[] = [];
  for (let value = tails.at(-1); value !== undefined; value = previous.get(value)) run.push(value);
  return run.reverse();
}

/** Decides which items stay put, so that as little text as possible moves. */
export function planList({ before, after, sources }: Rearrangement): ListPlan {
  const surviving = sources.filter((source) => source !== undefined);
  const staying = longestAscendingRun(surviving);
  const stays = new Set(staying);
  const survives = new Set(surviving);
  const arrivals = new Map<number, Arrival[]>();
  let anchor = -1;
  for (const [index, source] of sources.entries()) {
    if (source !== undefined && stays.has(source)) anchor = source;
    else addToGroup(arrivals, anchor, { index, source, value: after[index] as Value });
  }
  return {
    staying,
    removed: [...before.keys()].filter((index) => !survives.has(index)),
    moved: surviving.filter((source) => !stays.has(source)),
    arrivals,
  };
}

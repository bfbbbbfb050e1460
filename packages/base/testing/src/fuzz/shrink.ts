import type { Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import type { Operation } from '../step';
import { fewerItems, smallerFiles } from './cuts';
import type { Trial } from './options';

const MOST_ATTEMPTS = 4000;
const MOST_MILLISECONDS = 30_000;

/** Drops runs of items for as long as `holds` does. */
function fewest<T>(all: readonly T[], holds: (items: T[]) => boolean): T[] {
  const cuts = fewerItems(all);
  let step = cuts.next();
  while (!step.done) step = cuts.next(holds(step.value));
  return step.value;
}

/** Shrinks each item in turn, with the others as they then are. */
function each<T>(all: readonly T[], holds: (items: T[]) => boolean, shrinkOne: Shrinker<T>): T[] {
  const items = fewest(all, holds);
  for (const [index, item] of items.entries()) items[index] = shrinkOne(item, (less) => holds(items.with(index, less)));
  return items;
}

type Shrinker<T> = (item: T, holds: (item: T) => boolean) => T;

const smallestValue: Shrinker<Value> = (value, holds) => {
  if (isList(value)) return each(value, holds, smallestValue);
  if (!isRecord(value)) return value;
  const entries = each(
    entriesOf(value),
    (fewer) => holds(Object.fromEntries(fewer)),
    ([key, child], keeps): [string, Value] => [key, smallestValue(child, (less) => keeps([key, less]))],
  );
  return Object.fromEntries(entries);
};

const smallestOperation: Shrinker<Operation> = (operation, holds) =>
  'value' in operation
    ? { ...operation, value: smallestValue(operation.value, (value) => holds({ ...operation, value })) }
    : operation;

/** The smallest trial found that still `fails`: fewer steps, smaller values, then fewer lines, words and bytes. */
export function shrink(trial: Trial, fails: (trial: Trial) => boolean): Trial {
  const deadline = Date.now() + MOST_MILLISECONDS;
  let attempts = 0;
  let best = trial;
  const canGoOn = (): boolean => attempts < MOST_ATTEMPTS && Date.now() < deadline;
  const holds = (part: Partial<Trial>): boolean => {
    if (!canGoOn()) return false;
    attempts++;
    const smaller = { ...best, ...part };
    if (!fails(smaller)) return false;
    best = smaller;
    return true;
  };
  for (let last: Trial | undefined; best !== last && canGoOn(); ) {
    last = best;
    each(
      best.steps,
      (steps) => holds({ steps }),
      (step, keeps) => ({
        ...step,
        operations: each(step.operations, (operations) => keeps({ ...step, operations }), smallestOperation),
      }),
    );
    const cuts = smallerFiles(best.bytes);
    let cut = cuts.next();
    while (!cut.done && canGoOn()) cut = cuts.next(holds({ bytes: cut.value }));
  }
  return best;
}

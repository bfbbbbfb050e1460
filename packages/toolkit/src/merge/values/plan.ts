import { type Document, type Format, type Value, valueAt } from '@fl/core';
import type { Positions } from '@fl/core/format';
import { withoutOutwardNumbers } from '../../set/positions/rules';
import type { Choose } from '../conflicts';
import { eachVersion, SIDES, VERSIONS, type Versions } from '../versions';
import type { Layout } from './layout';
import { mergeValues, type ValueMerge } from './merge-values';
import { Part, type Step, stepsOf } from './part';
import { References } from './references';

/** Three values whose parts have been paired. They can be merged many times, with different choices. */
export interface ValuePlan {
  root: Part;
  merge(choose: Choose): { value: Value; layout: Layout; notes: string[] };
}

const ORDER_MATTERS =
  'Items here refer to each other by position, and the two changes together would break those references.';

/** A format's positions, with a rule for each key that only repeats its item's index, as the `id` of a sector may. */
function withOwnIndexes({ positions, idKeys }: Format, values: Versions<Value>): Positions | undefined {
  if (!positions?.rules) return positions;
  const lists = new Set(positions.rules.map(({ into }) => into).filter((into) => /^\w+$/.test(into)));
  const added = [...lists].flatMap((into) => {
    const isIndex = (key: Step): boolean =>
      VERSIONS.every((version) =>
        stepsOf(valueAt(values[version], [into])).every((at) => valueAt(values[version], [into, at, key]) === at),
      );
    // It takes two items to tell an index from a zero.
    const keys = stepsOf(valueAt(values.base, [into, 1])).filter((key) => !idKeys.includes(String(key)));
    return keys.filter(isIndex).map((key) => ({ at: `${into}[*].${key}`, into }));
  });
  return { ...positions, rules: [...positions.rules, ...added] };
}

export function planValues(documents: Versions<Document>): ValuePlan {
  const { format } = documents.ours;
  const written = eachVersion((version) => documents[version].value as Value);
  const positions = withOwnIndexes(format, written);
  const looks = eachVersion((version) => withoutOutwardNumbers(positions?.rules ?? [], written[version]));
  const root = Part.root(looks, format.idKeys);
  const plain: ValueMerge = { format, root, written, values: written, disputed: new Map(), numbered: new Set() };
  if (!positions?.rules && !positions?.find)
    return { root, merge: (choose) => ({ ...mergeValues(plain, choose), notes: [] }) };

  const references = new References(positions, root, written);
  const disputed = references.removedButUsed();
  const request = { ...plain, values: references.values, disputed, numbered: references.lists };
  const merge = (choose: Choose) => {
    const { value, layout } = mergeValues(request, choose);
    return { ...references.resolve(value, layout), layout };
  };
  // Tried before the caller is asked anything, so that the conflicts do not depend on the answers.
  for (let known = -1; known < disputed.size; ) {
    known = disputed.size;
    for (const part of SIDES.flatMap((side) => merge(() => side).lost)) disputed.set(part, ORDER_MATTERS);
  }
  return { root, merge };
}

import { type Document, equal, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRearranged, isRecord, setKey } from '@fl/core/format';
import type { Side } from '../versions';
import type { Layout } from './layout';
import type { Part } from './part';

/**
 * Reorders a draft's items as `sources` says, and leaves gaps for new ones. A draft tracks its items through `sort`, so
 * one sort of placeholders replaces a `splice` for each item.
 */
function rearrange(draft: unknown[], before: readonly Value[], sources: (number | undefined)[]): void {
  if (!isRearranged({ before, sources })) return;
  const ranks = new Map(sources.map((source, rank) => [source, rank]));
  const placeholders = before.map((_, index) => ranks.get(index) ?? sources.length);
  for (const [rank, source] of sources.entries()) if (source === undefined) placeholders.push(rank);
  for (const [index, rank] of placeholders.entries()) draft[index] = rank;
  (draft as number[]).sort((a, b) => a - b);
  draft.length = sources.length;
  for (const [rank, source] of sources.entries()) draft[rank] = source === undefined ? null : before[source];
}

/** The file of one side with a merged value. Each item keeps its own text and comments, wherever it goes. */
export function writeValue(document: Document, side: Side, value: Value, root: Part, layout: Layout): Document {
  const areAlike = (a: unknown, b: unknown): boolean => (isList(a) && isList(b)) || (isRecord(a) && isRecord(b));

  function change(draft: object, old: Value | undefined, wanted: Value, part: Part): void {
    const children = layout.childrenOf(part);
    if (isList(wanted)) {
      const sources = [...children.values()].map(({ steps }) => steps[side] as number | undefined);
      rearrange(draft as unknown[], old as Value[], sources);
    } else if (isRecord(wanted)) {
      // The keys are set again, since a syntax puts a new one after the key that is before it in the value.
      for (const key of Object.keys(draft)) Reflect.deleteProperty(draft, key);
      for (const [key, child] of entriesOf(wanted)) setKey(draft, key, valueAt(old, [key]) ?? child);
    }
    for (const [step, child] of isRecord(wanted) ? entriesOf(wanted) : (wanted as Value[]).entries()) {
      const inner = children.get(step);
      const oldChild = valueAt(old, [inner?.steps[side] ?? step]);
      const isKept = inner?.isIn(side) ?? false;
      if (isKept && equal(oldChild, child)) continue;
      if (inner && isKept && areAlike(oldChild, child)) change(Reflect.get(draft, step), oldChild, child, inner);
      else setKey(draft, String(step), child);
    }
  }

  const old = document.value as Value;
  if (equal(old, value)) return document;
  return areAlike(old, value)
    ? document.edit((draft) => change(draft as object, old, value, root))
    : document.update(value);
}

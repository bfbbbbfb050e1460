import { equal, type Value } from '@fl/core';
import { entriesOf, isList, isRearranged, isRecord } from '@fl/core/format';
import { fingerprint, groupBy, idOf, matchItems, similarity } from '@fl/core/internal';
import { isSameItem } from '../../diff/values';
import { SIDES, type Side, type Versions } from '../versions';

/** One list item: its index in each version that has it. */
export interface Pairing {
  indexes: Versions<number | undefined>;
  /** It may be a different item: a side changed it a lot, in a list where others were added, removed or moved. */
  isGuess: boolean;
}

type Sources = (number | undefined)[];

const SURE_LIKENESS = 0.6;
/** No file has this key. */
const SIGNATURE = '\0signature';

export function areNumbers(value: Value | undefined): value is readonly number[] {
  return isList(value) && value.length > 0 && value.every((item) => typeof item === 'number');
}

/** Adds a signature to an item without an id: the ids inside it, such as a bank's mounts, or else its texts. */
function withSignature(item: Value, idKeys: readonly string[]): Value {
  if (!isRecord(item) || idOf(item, idKeys)) return item;
  const parts = entriesOf(item).sort(([a], [b]) => (a < b ? -1 : 1));
  const ids = parts.flatMap(([, part]) => (isList(part) ? part : [part])).flatMap((part) => idOf(part, idKeys) ?? []);
  const words = ids.length > 0 ? ids : parts.filter(([, part]) => typeof part === 'string');
  return words.length > 0 ? { ...item, [SIGNATURE]: JSON.stringify(words) } : item;
}

/** For each item of a side, its index in the base. */
function sourcesIn(base: readonly Value[], items: readonly Value[], idKeys: readonly string[]): Sources {
  if (equal(base, items)) return [...items.keys()];
  const signed = (list: readonly Value[]): Value[] => list.map((item) => withSignature(item, idKeys));
  return matchItems(signed(base), signed(items), { idKeys: [...idKeys, SIGNATURE] }).map((source, index) =>
    source !== undefined && isSameItem(base[source] as Value, items[index] as Value, idKeys) ? source : undefined,
  );
}

/** An item's identity: its id, or else its entire content. */
export function identityOf(item: Value, idKeys: readonly string[]): string {
  const id = idOf(item, idKeys);
  return id && id[1] !== '' ? id.join('=') : fingerprint(item);
}

/**
 * The items that both sides added, from their index to ours. One side may have overwritten an old item with it. That
 * counts as a removal and an addition, or the result would contain the item twice.
 */
function findTwins(lists: Versions<readonly Value[]>, sources: Record<Side, Sources>, idKeys: readonly string[]) {
  const identityAt = (side: Side, index: number): string => identityOf(lists[side][index] as Value, idKeys);
  const arrivals = (side: Side): number[] =>
    [...lists[side].keys()].filter((index) => {
      const item = lists[side][index] as Value;
      const old = lists.base[sources[side][index] ?? -1];
      if (old === undefined) return true;
      const isNamed = typeof item === 'string' || idOf(item, idKeys) !== undefined;
      return isNamed && identityOf(old, idKeys) !== identityOf(item, idKeys);
    });
  const waiting = groupBy(arrivals('ours').reverse(), (index) => identityAt('ours', index));
  const twins = new Map<number, number>();
  for (const theirs of waiting.size > 0 ? arrivals('theirs') : []) {
    const ours = waiting.get(identityAt('theirs', theirs))?.pop();
    if (ours === undefined) continue;
    const source = sources.ours[ours];
    if (source !== undefined && source === sources.theirs[theirs]) continue;
    sources.ours[ours] = undefined;
    sources.theirs[theirs] = undefined;
    twins.set(theirs, ours);
  }
  return twins;
}

function mayBeAnother(old: Value, item: Value, idKeys: readonly string[]): boolean {
  const id = idOf(old, idKeys);
  if (id && equal(id, idOf(item, idKeys))) return false;
  return similarity(old, item) < SURE_LIKENESS;
}

/** Determines which item is which in three versions of a list. */
export function pairItems(lists: Versions<readonly Value[]>, idKeys: readonly string[]): Pairing[] {
  const { base, ours, theirs } = lists;
  const areCells = [base, ours, theirs].every((list) => areNumbers(list) && list.length === base.length);
  if (areCells) return base.map((_, at) => ({ indexes: { base: at, ours: at, theirs: at }, isGuess: false }));

  const sources = { ours: sourcesIn(base, ours, idKeys), theirs: sourcesIn(base, theirs, idKeys) };
  const twins = findTwins(lists, sources, idKeys);
  const unpaired = (at?: number): Pairing => ({
    indexes: { base: at, ours: undefined, theirs: undefined },
    isGuess: false,
  });
  const pairings = base.map((_, at) => unpaired(at));
  const ourAdditions = new Map<number | undefined, Pairing>();
  for (const side of SIDES) {
    const isShuffled = isRearranged({ before: base, sources: sources[side] });
    for (const [index, source] of sources[side].entries()) {
      const twin = side === 'theirs' ? ourAdditions.get(twins.get(index)) : undefined;
      const known = source === undefined ? twin : pairings[source];
      const pairing = known ?? unpaired();
      pairing.indexes[side] = index;
      if (!known) pairings.push(pairing);
      if (!known && side === 'ours') ourAdditions.set(index, pairing);
      if (source !== undefined && isShuffled)
        pairing.isGuess ||= mayBeAnother(base[source] as Value, lists[side][index] as Value, idKeys);
    }
  }
  return pairings;
}

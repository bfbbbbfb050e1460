import type { Document, Path } from '@fl/core';
import { isList } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import type { Part } from '../values/part';
import { eachVersion, type Version, type Versions } from '../versions';
import { findRemarks, type Remark } from './find';

/** A remark with the part that it belongs to. */
export interface Anchored extends Remark {
  part: Part;
  /** The remark before it in the same place. */
  previous: Anchored | undefined;
}

/** One remark, followed through the versions that have it. */
export type Thread = Versions<Anchored | undefined>;

/** What two remarks must share to be taken for the same. `undefined` pairs nothing. */
type Likeness = (remark: Anchored) => string | undefined;

export const placeOf = ({ part, slot }: Anchored): string => `${part.serial} ${slot}`;
export const hasOwnLine = ({ slot }: Remark): boolean => slot !== 'beside' && slot !== 'closing';

/** The record that a remark is in. */
export function blockOf({ part, slot }: Anchored): Part {
  const around = part.lineage.slice(slot === 'top' || slot === 'bottom' ? 0 : 1);
  return around.find(({ looks }) => !isList(looks.base ?? looks.ours ?? looks.theirs)) ?? part;
}

export const IN_PLACE: readonly Likeness[] = [
  (remark) => `${placeOf(remark)} ${remark.words}`,
  (remark) => `${placeOf(remark)} ${remark.gist}`,
  ({ part, words }) => `${part.serial} ${words}`,
];

/** A heading may end up above another entry when entries are added, removed or moved. */
const inBlock: Likeness = (remark) => (hasOwnLine(remark) ? `${blockOf(remark).serial} ${remark.words}` : undefined);

/** Pairs remarks from two lists, trying each kind of similarity in turn. */
export function pairRemarks(
  some: readonly Anchored[],
  others: readonly Anchored[],
  likenesses: readonly Likeness[],
): Map<Anchored, Anchored> {
  const pairs = new Map<Anchored, Anchored>();
  const free = new Set(others.toReversed());
  for (const keyOf of likenesses) {
    const waiting = groupBy(free, keyOf);

    for (const remark of some) {
      const key = pairs.has(remark) ? undefined : keyOf(remark);
      const other = key === undefined ? undefined : waiting.get(key)?.pop();
      if (other && free.delete(other)) pairs.set(remark, other);
    }
  }
  return pairs;
}

export function anchoredRemarks(document: Document, root: Part, partAt: (path: Path) => Part | undefined): Anchored[] {
  let last: Anchored | undefined;
  return findRemarks(document).map((remark) => {
    const anchored: Anchored = { ...remark, part: partAt(remark.path) ?? root, previous: undefined };
    if (last && placeOf(last) === placeOf(anchored)) anchored.previous = last;
    last = anchored;
    return anchored;
  });
}

/**
 * Determines which remark is which in three versions of a text. The threads that only a side has come last, in
 * its order.
 */
export function findThreads(documents: Versions<Document>, root: Part): Thread[] {
  const remarksIn = (version: Version) => anchoredRemarks(documents[version], root, (path) => root.find(version, path));
  const { base, ours, theirs } = eachVersion(remarksIn);
  const inOurs = pairRemarks(base, ours, [...IN_PLACE, inBlock]);
  const inTheirs = pairRemarks(base, theirs, [...IN_PLACE, inBlock]);
  const unpaired = (remarks: readonly Anchored[], pairs: Map<Anchored, Anchored>): Anchored[] => {
    const paired = new Set(pairs.values());
    return remarks.filter((remark) => !paired.has(remark));
  };
  const ourNew = unpaired(ours, inOurs);
  const theirNew = unpaired(theirs, inTheirs);
  const twins = pairRemarks(ourNew, theirNew, IN_PLACE);
  return [
    ...base.map((remark) => ({ base: remark, ours: inOurs.get(remark), theirs: inTheirs.get(remark) })),
    ...ourNew.map((remark) => ({ base: undefined, ours: remark, theirs: twins.get(remark) })),
    ...unpaired(theirNew, twins).map((remark) => ({ base: undefined, ours: undefined, theirs: remark })),
  ];
}

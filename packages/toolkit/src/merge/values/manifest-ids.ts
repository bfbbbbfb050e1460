import { type Document, equal, type Value, valueAt } from '@fl/core';
import { isRecord } from '@fl/core/format';
import { listAt } from '../../children';
import { put } from '../../set/put';
import { VERSIONS, type Versions } from '../versions';

/**
 * Their manifest, with a fresh id for each new entry whose id we have taken too. Other files are given back as
 * they are.
 */
export function withFreeIds(documents: Versions<Document>): { theirs: Document; notes: string[] } {
  const { base, ours, theirs } = documents;
  const rule = theirs.format.positions?.tombstones;
  if (!rule) return { theirs, notes: [] };
  const idOf = (item: Value): Value | undefined => valueAt(item, [rule.key]);
  const idsOf = (document: Document) => [
    ...listAt(document.value, [rule.list]).map(idOf),
    ...listAt(document.value, [rule.into]),
  ];
  const oldIds = new Set(idsOf(base));
  const ourIds = new Set(idsOf(ours));
  const ourItems = new Map(listAt(ours.value, [rule.list]).map((item) => [idOf(item), item]));
  const clashes = [...listAt(theirs.value, [rule.list]).entries()].filter(([, item]) => {
    const id = idOf(item);
    return typeof id === 'number' && !oldIds.has(id) && ourIds.has(id) && !equal(item, ourItems.get(id));
  });
  if (clashes.length === 0) return { theirs, notes: [] };

  const allIds = VERSIONS.flatMap((version) => idsOf(documents[version]));
  // Authors also retire an id by commenting out its line.
  const mentioned = new Set(VERSIONS.flatMap((version) => documents[version].text.match(/\b\d+\b/g) ?? []));
  let next = allIds.reduce<number>((highest, id) => Math.max(highest, Number(id) || 0), 0);
  const notes: string[] = [];
  const renumbered = theirs.edit((draft) => {
    for (const [index, item] of clashes) {
      do next++;
      while (mentioned.has(String(next)));
      put(draft, [rule.list, index, rule.key], next);
      const name = (isRecord(item) && Object.values(item).find((part) => typeof part === 'string')) || 'entry';
      notes.push(`both sides used the id ${idOf(item)}, so their ${name} now has the id ${next}.`);
    }
  });
  return { theirs: renumbered, notes };
}

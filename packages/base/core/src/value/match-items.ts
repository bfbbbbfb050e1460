import type { Origins, Sources } from './draft';
import { similarity } from './similarity';
import { entriesOf, equal, getKey, isList, isRecord, type Value, type ValueRecord } from './value';

/** What helps to tell which list item is which. */
export interface MatchOptions {
  /** Keys whose value names a list item, best first. */
  idKeys?: readonly string[] | undefined;
  origins?: Origins | undefined;
}

/** An edited item is taken to have moved only when it is at least this like its old self. */
const MOVED_AND_EDITED = 0.6;
const COMPARISON_BUDGET = 100_000;

/** A text that is the same for equal values. */
export function fingerprint(value: Value): string {
  if (isList(value)) return `[${value.map(fingerprint)}]`;
  if (!isRecord(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  return `{${entriesOf(value)
    .map(([key, child]) => JSON.stringify(key) + fingerprint(child))
    .sort()}}`;
}

/** The keys that an id key stands for. `race+section` is two, which name an item together. */
export function partsOfIdKey(item: ValueRecord, key: string): string[] {
  return Object.hasOwn(item, key) ? [key] : key.split('+');
}

const isId = (value: Value | undefined): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

/** The key and value that name a list item, if it has any of the id keys. */
export function idOf(item: Value, idKeys: readonly string[]): [key: string, id: string | number] | undefined {
  if (!isRecord(item)) return undefined;
  for (const key of idKeys) {
    const id = getKey(item, key);
    if (isId(id)) return [key, id];
    if (!key.includes('+')) continue;
    const parts = partsOfIdKey(item, key).map((part) => getKey(item, part));
    if (parts.every(isId)) return [key, parts.join(' ')];
  }
  return undefined;
}

class Matching {
  readonly sources: Sources;
  readonly #taken: Uint8Array;
  readonly #before: readonly Value[];
  readonly #after: readonly Value[];

  constructor(before: readonly Value[], after: readonly Value[]) {
    this.#before = before;
    this.#after = after;
    this.sources = after.map(() => undefined);
    this.#taken = new Uint8Array(before.length);
  }

  pair(from: number | undefined, to: number): void {
    if (from === undefined || this.#taken[from] !== 0 || this.sources[to] !== undefined) return;
    this.sources[to] = from;
    this.#taken[from] = 1;
  }

  #open(): { olds: number[]; news: number[] } {
    return {
      olds: [...this.#before.keys()].filter((index) => !this.#taken[index]),
      news: [...this.#after.keys()].filter((index) => this.sources[index] === undefined),
    };
  }

  /** Pairs items with the same key, in order. With `unique`, a key that several share pairs nothing. */
  byKey(keyOf: (item: Value) => unknown, unique = false): void {
    const { olds, news } = this.#open();
    if (olds.length === 0 || news.length === 0) return;
    const groups = new Map<unknown, { olds: number[]; news: number[] }>();
    for (const index of olds) {
      const key = keyOf(this.#before[index] as Value);
      if (key === undefined) continue;
      const group = groups.get(key);
      if (group) group.olds.push(index);
      else groups.set(key, { olds: [index], news: [] });
    }
    for (const index of news) groups.get(keyOf(this.#after[index] as Value))?.news.push(index);
    for (const group of groups.values()) {
      if (unique && (group.olds.length > 1 || group.news.length > 1)) continue;
      for (const [rank, index] of group.news.entries()) this.pair(group.olds[rank], index);
    }
  }

  byEquality(): void {
    const before = this.#before;
    const after = this.#after;
    const shorter = Math.min(before.length, after.length);
    let head = 0;
    for (; head < shorter && equal(before[head], after[head]); head++) this.pair(head, head);
    for (let tail = 1; tail <= shorter - head && equal(before.at(-tail), after.at(-tail)); tail++) {
      this.pair(before.length - tail, after.length - tail);
    }
    if (before.length === after.length) {
      for (const index of this.#open().news) if (equal(before[index], after[index])) this.pair(index, index);
    }
    this.byKey(fingerprint);
  }

  bySimilarity(): void {
    const { olds, news } = this.#open();
    if (olds.length === 0 || news.length === 0) return;
    // A gap is a run of unpaired items, named after the old index of the paired item before it.
    let gap = -1;
    const oldGaps = this.#before.map((_, index) => (gap = this.#taken[index] ? index : gap));
    gap = -1;
    const newGaps = this.sources.map((source) => (gap = source ?? gap));
    const surplus = new Map<number | undefined, number>();
    for (const index of olds) surplus.set(oldGaps[index], (surplus.get(oldGaps[index]) ?? 0) + 1);
    for (const index of news) surplus.set(newGaps[index], (surplus.get(newGaps[index]) ?? 0) - 1);

    const reach = Math.ceil(COMPARISON_BUDGET / news.length / 2);
    const candidates = news.flatMap((to, rank) =>
      olds.slice(Math.max(0, rank - reach), rank + reach + 1).flatMap((from) => {
        const score = similarity(this.#before[from], this.#after[to]);
        // Where a gap grew or shrank, position says nothing, so any likeness is better evidence.
        const resized = oldGaps[from] === newGaps[to] && surplus.get(oldGaps[from]) !== 0;
        return score >= MOVED_AND_EDITED || (resized && score > 0) ? [{ from, to, score }] : [];
      }),
    );
    candidates.sort((a, b) => b.score - a.score || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
    for (const { from, to } of candidates) this.pair(from, to);
  }

  byPosition(): void {
    let previous = -1;
    for (const index of this.sources.keys()) {
      this.pair(previous + 1, index);
      previous = this.sources[index] ?? previous;
    }
  }
}

/** Numbers in a list that keeps its length are coordinates or cells, unless they were only shuffled. */
function arePositional(before: readonly Value[], after: readonly Value[]): boolean {
  const isNumber = (item: Value): boolean => typeof item === 'number';
  if (before.length !== after.length || !before.every(isNumber) || !after.every(isNumber)) return false;
  return !equal(before.toSorted(), after.toSorted());
}

/** Works out which old item each new item is: by a draft's record, or else by id, equality, similarity, position. */
export function matchItems(before: readonly Value[], after: readonly Value[], options: MatchOptions): Sources {
  const { origins, idKeys = [] } = options;
  const origin = origins?.get(after);
  const recorded = origin?.base === before ? origin.sources : undefined;
  if (!recorded && arePositional(before, after)) return [...after.keys()];

  const matching = new Matching(before, after);
  matching.byKey((item) => (isRecord(item) || isList(item) ? (origins?.get(item)?.base ?? item) : undefined), true);
  if (recorded) {
    for (const index of after.keys()) matching.pair(recorded[index], index);
    matching.byKey(fingerprint);
    return matching.sources;
  }
  matching.byKey((item) => idOf(item, idKeys)?.join('='), true);
  matching.byEquality();
  matching.bySimilarity();
  matching.byPosition();
  return matching.sources;
}

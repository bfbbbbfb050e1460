import type { Sources } from './draft';
import { type MatchOptions, matchItems } from './match-items';
import type { Path } from './path';
import { equal, getKey, isList, isRecord, type Value, type ValueRecord } from './value';

/** A scalar changed, or a value became another kind of value. */
export interface Replacement {
  kind: 'replace';
  path: Path;
  before: Value;
  after: Value;
}

/** Keys were added, removed or changed within. */
export interface RecordChange {
  kind: 'record';
  path: Path;
  before: ValueRecord;
  after: ValueRecord;
  added: string[];
  removed: string[];
  changed: Map<string, Change>;
}

/** Items were added, removed, moved or changed within. */
export interface ListChange {
  kind: 'list';
  path: Path;
  before: readonly Value[];
  after: readonly Value[];
  /** For each item of `after`, its index in `before`; `undefined` for a new one. */
  sources: Sources;
  /** Keyed by index in `before`. */
  changed: Map<number, Change>;
}

/** How one value became another. Every path is in terms of the old value. */
export type Change = Replacement | RecordChange | ListChange;

/** Whether items were added, removed or moved, as opposed to changed in place. */
export function isRearranged({ before, sources }: Pick<ListChange, 'before' | 'sources'>): boolean {
  return before.length !== sources.length || sources.some((source, index) => source !== index);
}

function diffRecords(before: ValueRecord, after: ValueRecord, options: MatchOptions, path: Path): Change | undefined {
  const added = Object.keys(after).filter((key) => after[key] !== undefined && getKey(before, key) === undefined);
  const removed: string[] = [];
  const changed = new Map<string, Change>();
  for (const key in before) {
    const old = before[key];
    const now = getKey(after, key);
    if (old === now || old === undefined) continue;
    if (now === undefined) removed.push(key);
    else {
      const change = diff(old, now, options, [...path, key]);
      if (change) changed.set(key, change);
    }
  }
  if (added.length + removed.length + changed.size === 0) return undefined;
  return { kind: 'record', path, before, after, added, removed, changed };
}

function diffLists(
  before: readonly Value[],
  after: readonly Value[],
  options: MatchOptions,
  path: Path,
): Change | undefined {
  if (equal(before, after)) return undefined;
  const sources = matchItems(before, after, options);
  const changed = new Map<number, Change>();
  for (const [index, source] of sources.entries()) {
    if (source === undefined || before[source] === after[index]) continue;
    const change = diff(before[source] as Value, after[index] as Value, options, [...path, source]);
    if (change) changed.set(source, change);
  }
  return { kind: 'list', path, before, after, sources, changed };
}

/** How `before` became `after`, or `undefined` when they are equal. Shared subtrees cost nothing. */
export function diff(before: Value, after: Value, options: MatchOptions = {}, path: Path = []): Change | undefined {
  if (before === after) return undefined;
  if (isRecord(before) && isRecord(after)) return diffRecords(before, after, options, path);
  if (isList(before) && isList(after)) return diffLists(before, after, options, path);
  return equal(before, after) ? undefined : { kind: 'replace', path, before, after };
}

/** Every change in a tree, children first: the order in which a `Splicer` needs them. */
export function* eachChange(change: Change): Generator<Change> {
  if (change.kind !== 'replace') for (const child of change.changed.values()) yield* eachChange(child);
  yield change;
}

/** Every value that a change brings in, with its path. */
export function* newValues(root: Change): Generator<[Path, Value]> {
  for (const change of eachChange(root)) {
    if (change.kind === 'replace') yield [change.path, change.after];
    else if (change.kind === 'record') {
      for (const key of change.added) yield [[...change.path, key], change.after[key] as Value];
    } else {
      for (const [index, source] of change.sources.entries()) {
        if (source === undefined) yield [[...change.path, index], change.after[index] as Value];
      }
    }
  }
}

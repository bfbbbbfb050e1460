import { equal, formatPath, type Value } from '@fl/core';
import {
  type Change,
  diff,
  entriesOf,
  getKey,
  isRecord,
  isSamples,
  type ListChange,
  type RecordChange,
} from '@fl/core/format';
import { idOf, partsOfIdKey } from '@fl/core/internal';
import type { Difference } from './difference';
import { comparePixels } from './pixels';

/** How each item of a list is shown: by its id where that is its alone, and otherwise by its index. */
function labelsOf(items: readonly Value[], idKeys: readonly string[]): string[] {
  const ids = items.map((item) => {
    const [key, id] = idOf(item, idKeys) ?? [];
    if (id === undefined) return undefined;
    // A bare number would be taken for an index.
    if (/^\d*$/.test(String(id))) return `${key}=${id}`;
    return /[[\]"]|^\s|\s$/.test(String(id)) ? JSON.stringify(id) : String(id);
  });
  const counts = new Map<string | undefined, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return ids.map((id, index) => `[${id !== undefined && counts.get(id) === 1 ? id : index}]`);
}

/** An edit pairs leftover items by position, to keep their comments. In meaning, another id is another item, unless most else agrees. */
function isSameItem(before: Value, after: Value, idKeys: readonly string[]): boolean {
  const [old, now] = [idOf(before, idKeys), idOf(after, idKeys)];
  if (!old || !now || equal(old, now) || !isRecord(before) || !isRecord(after)) return true;
  const idParts = partsOfIdKey(before, old[0]);
  const others = entriesOf(before).filter(([key]) => !idParts.includes(key));
  const agreeing = others.filter(([key, value]) => equal(value, getKey(after, key))).length;
  return agreeing * 2 > Math.max(others.length, entriesOf(after).length - idParts.length);
}

function* inList(change: ListChange, path: string, idKeys: readonly string[]): Generator<Difference> {
  const { before, after } = change;
  const [oldLabels, newLabels] = [labelsOf(before, idKeys), labelsOf(after, idKeys)];
  const sources = change.sources.map((source, index) =>
    source !== undefined && isSameItem(before[source] as Value, after[index] as Value, idKeys) ? source : undefined,
  );
  const kept = sources.filter((source) => source !== undefined);
  const isKept = new Set(kept);
  for (const [index, item] of before.entries())
    if (!isKept.has(index)) yield { kind: 'removed', path: path + oldLabels[index], before: item };
  for (const [index, source] of sources.entries()) {
    const inner = source === undefined ? undefined : change.changed.get(source);
    if (source === undefined) yield { kind: 'added', path: path + newLabels[index], after: after[index] as Value };
    else if (inner) yield* flatten(inner, path + oldLabels[source], idKeys);
  }
  if (kept.some((source, rank) => source < (kept[rank - 1] ?? 0))) yield { kind: 'reordered', path };
}

/** The samples of a record that has a width and a height are pixels, which can be compared if nothing else moved them. */
function inRaster({ before: raster, changed }: RecordChange, inner: Change, path: string): Difference | undefined {
  const [{ width, height }, { before, after }] = [raster, inner];
  if (!isSamples(before) || !isSamples(after) || typeof width !== 'number' || typeof height !== 'number')
    return undefined;
  const isAlike = before.length === after.length && !changed.has('width') && !changed.has('bitDepth');
  if (!isAlike || !Number.isInteger(before.length / (width * height))) return undefined;
  return { kind: 'changed', path, pixels: comparePixels(before, after, width, height) };
}

function* inRecord(change: RecordChange, path: string, idKeys: readonly string[]): Generator<Difference> {
  const pathOf = (key: string): string => (path && `${path}.`) + formatPath([key]);
  for (const key of change.removed) yield { kind: 'removed', path: pathOf(key), before: change.before[key] as Value };
  for (const [key, inner] of change.changed) {
    const pixels = inRaster(change, inner, pathOf(key));
    yield* pixels ? [pixels] : flatten(inner, pathOf(key), idKeys);
  }
  for (const key of change.added) yield { kind: 'added', path: pathOf(key), after: change.after[key] as Value };
}

function flatten(change: Change, path: string, idKeys: readonly string[]): Iterable<Difference> {
  if (change.kind === 'list') return inList(change, path, idKeys);
  if (change.kind === 'record') return inRecord(change, path, idKeys);
  return [{ kind: 'changed', path, before: change.before, after: change.after }];
}

/** What differs between two values. List items are matched by id, and then by likeness. */
export function diffValues(before: Value, after: Value, idKeys: readonly string[]): Difference[] {
  const change = diff(before, after, { idKeys });
  return change ? [...flatten(change, '', idKeys)] : [];
}

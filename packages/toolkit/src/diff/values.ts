import { equal, type Format, formatPath, type Value } from '@fl/core';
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
import { idsOf, namesOf } from './labels';
import { comparePixels } from './pixels';

/** What a format says about its list items. */
type Items = Pick<Format, 'idKeys' | 'positions'>;

/** A place in a value. The label differs where it names a row that the path gives the index of. */
interface Place {
  path: string;
  label: string;
}

const located = ({ path, label }: Place): Pick<Difference, 'path' | 'label'> =>
  label === path ? { path } : { path, label };

/** Returns the place of each item of a list: by its id where that is its alone, and otherwise by its index. */
function placesIn(list: Place, items: readonly Value[], { idKeys, positions }: Items): (index: number) => Place {
  const ids = idsOf(items, idKeys);
  // Where a file refers to items by position, that is what identifies them.
  const names = positions || !ids.includes(undefined) ? [] : namesOf(items);
  return (index) => ({
    path: `${list.path}[${ids[index] ?? index}]`,
    label: `${list.label}[${ids[index] ?? names[index] ?? index}]`,
  });
}

/**
 * An edit pairs leftover items by position, to keep their comments. For a diff, a different id means a different item,
 * unless most other values are equal.
 */
export function isSameItem(before: Value, after: Value, idKeys: readonly string[]): boolean {
  const old = idOf(before, idKeys);
  const now = idOf(after, idKeys);
  if (!old || !now || equal(old, now) || !isRecord(before) || !isRecord(after)) return true;
  const idParts = partsOfIdKey(before, old[0]);
  const others = entriesOf(before).filter(([key]) => !idParts.includes(key));
  const agreeing = others.filter(([key, value]) => equal(value, getKey(after, key))).length;
  return agreeing * 2 > Math.max(others.length, entriesOf(after).length - idParts.length);
}

function* inList(change: ListChange, place: Place, format: Items): Generator<Difference> {
  const { before, after } = change;
  const { idKeys } = format;
  const oldPlace = placesIn(place, before, format);
  const newPlace = placesIn(place, after, format);
  const sources = change.sources.map((source, index) =>
    source !== undefined && isSameItem(before[source] as Value, after[index] as Value, idKeys) ? source : undefined,
  );
  const kept = sources.filter((source) => source !== undefined);
  const isKept = new Set(kept);
  for (const [index, item] of before.entries())
    if (!isKept.has(index)) yield { kind: 'removed', ...located(oldPlace(index)), before: item };
  for (const [index, source] of sources.entries()) {
    const inner = source === undefined ? undefined : change.changed.get(source);
    if (source === undefined) yield { kind: 'added', ...located(newPlace(index)), after: after[index] as Value };
    else if (inner) yield* flatten(inner, oldPlace(source), format);
  }
  if (kept.some((source, rank) => source < (kept[rank - 1] ?? 0))) yield { kind: 'reordered', ...located(place) };
}

/**
 * The samples of a record with a width and a height are pixels. They are comparable if size and depth are unchanged.
 */
function inRaster({ before: raster, changed }: RecordChange, inner: Change, path: string): Difference | undefined {
  const { width, height } = raster;
  const { before, after } = inner;
  if (!isSamples(before) || !isSamples(after) || typeof width !== 'number' || typeof height !== 'number')
    return undefined;
  const isAlike = before.length === after.length && !changed.has('width') && !changed.has('bitDepth');
  if (!isAlike || !Number.isInteger(before.length / (width * height))) return undefined;
  return { kind: 'changed', path, pixels: comparePixels(before, after, width, height) };
}

function* inRecord(change: RecordChange, { path, label }: Place, format: Items): Generator<Difference> {
  const placeOf = (key: string): Place => {
    const step = (path && '.') + formatPath([key]);
    return { path: path + step, label: label + step };
  };
  for (const key of change.removed)
    yield { kind: 'removed', ...located(placeOf(key)), before: change.before[key] as Value };
  for (const [key, inner] of change.changed) {
    const pixels = inRaster(change, inner, placeOf(key).path);
    yield* pixels ? [pixels] : flatten(inner, placeOf(key), format);
  }
  for (const key of change.added) yield { kind: 'added', ...located(placeOf(key)), after: change.after[key] as Value };
}

function flatten(change: Change, place: Place, format: Items): Iterable<Difference> {
  if (change.kind === 'list') return inList(change, place, format);
  if (change.kind === 'record') return inRecord(change, place, format);
  return [{ kind: 'changed', ...located(place), before: change.before, after: change.after }];
}

/** What differs between two values. List items are matched by id, and then by likeness. */
export function diffValues(before: Value, after: Value, format: Items): Difference[] {
  const change = diff(before, after, { idKeys: format.idKeys });
  return change ? [...flatten(change, { path: '', label: '' }, format)] : [];
}

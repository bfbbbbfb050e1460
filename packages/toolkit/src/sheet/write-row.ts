import { type Document, EditError, formatPath, type Path, valueAt } from '@fl/core';
import { isList, isRecord, setKey, show } from '@fl/core/format';
import type { Difference } from './compare-row';

/** Orders paths by their list indexes, whatever order the columns are in. */
function byIndexes(a: Difference, b: Difference): number {
  const left = a.path.filter((step) => typeof step === 'number');
  const right = b.path.filter((step) => typeof step === 'number');
  const at = left.findIndex((index, depth) => index !== right[depth]);
  return at < 0 ? left.length - right.length : (left[at] ?? 0) - (right[at] ?? -1);
}

/** Sets a value, making what is missing on the way. `appended` keeps a new list item's cells together. */
function put(draft: unknown, { path, value }: Difference, original: unknown, appended: Map<string, number>): void {
  let parent = draft;
  for (const [depth, written] of path.entries()) {
    if (typeof written === 'number' ? !isList(parent) : !isRecord(parent)) {
      throw new EditError(path, `${formatPath(path.slice(0, depth))} is ${show(parent)} in this file.`);
    }
    const here = path.slice(0, depth + 1);
    // A list has no gaps, so an item past its end goes straight after the last.
    const isNewItem = typeof written === 'number' && valueAt(original, here) === undefined;
    const step = isNewItem ? (appended.get(formatPath(here)) ?? (parent as unknown[]).length) : written;
    if (isNewItem) appended.set(formatPath(here), step as number);
    const old = valueAt(parent, [step]);
    if (depth < path.length - 1) {
      if (old === undefined) setKey(parent as object, String(step), typeof path[depth + 1] === 'number' ? [] : {});
      parent = valueAt(parent, [step]);
    } else if (isList(old) || isRecord(old))
      throw new EditError(path, `it is ${show(old)} in this file, not a single value.`);
    else setKey(parent as object, String(step), value);
  }
}

/** Removes a value, and each list or block that this leaves empty. */
function remove(draft: unknown, path: Path): void {
  const parent = valueAt(draft, path.slice(0, -1)) as object;
  if (Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
  else Reflect.deleteProperty(parent, String(path.at(-1)));
  if (path.length > 1 && Object.keys(parent).length === 0) remove(draft, path.slice(0, -1));
}

/** A document with a row's values written into it. */
export function writeRow(document: Document, differences: readonly Difference[]): Document {
  const ordered = differences.toSorted(byIndexes);
  return document.edit((draft) => {
    const appended = new Map<string, number>();
    for (const cell of ordered) if (cell.value !== undefined) put(draft, cell, document.value, appended);
    for (const cell of ordered.toReversed()) if (cell.value === undefined) remove(draft, cell.path);
  });
}

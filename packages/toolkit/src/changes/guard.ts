import { DEFAULT_LIMITS, type Diagnostic, type Document, formatPath, type Path, type Value, valueAt } from '@fl/core';
import { diagnose, diff, eachChange, isList, isRecord, nearest } from '@fl/core/format';
import { allDiagnostics, isMisread } from '@fl/core/internal';
import { fieldAt, variantFor } from '@fl/core/schema';
import { childEntries } from '../children';
import { RefusalError } from '../errors';

const UNKNOWN_KEY = 'schema/unknown-key';

/** An edit can shift list indexes, so they are ignored when diagnostics are compared. */
function identity({ code, path }: Diagnostic): string {
  return `${code} ${path.filter((step) => typeof step === 'string').join('.')}`;
}

/** Removes one diagnostic from `found` for each diagnostic in `others` that has the same key. */
function without(
  found: readonly Diagnostic[],
  others: readonly Diagnostic[],
  keyOf: (diagnostic: Diagnostic) => string,
): Diagnostic[] {
  const budget = new Map<string, number>();
  for (const key of others.map(keyOf)) budget.set(key, (budget.get(key) ?? 0) + 1);
  return found.filter((diagnostic) => {
    const key = keyOf(diagnostic);
    const left = budget.get(key) ?? 0;
    budget.set(key, left - 1);
    return left <= 0;
  });
}

/** The diagnostics of `after` that `before` does not account for. */
export function addedDiagnostics(before: readonly Diagnostic[], after: readonly Diagnostic[]): Diagnostic[] {
  // Match those with the same path first, so that the report names the new one and not the last of its kind.
  const placeOf = ({ code, path }: Diagnostic): string => `${code} ${path.join('.')}`;
  return without(without(after, before, placeOf), without(before, after, placeOf), identity);
}

function* keysWithin(path: Path, value: Value | undefined): Generator<Path> {
  if (typeof path.at(-1) === 'string') yield path;
  for (const [step, child] of childEntries(value)) yield* keysWithin([...path, step], child);
}

/**
 * Whether `before` has every key of `after` in the same place. Most edits pass, and this is far quicker than a
 * diff.
 */
function hasEveryKey(before: Value | undefined, after: Value | undefined): boolean {
  if (typeof after !== 'object' || before === after) return true;
  if (isList(after)) {
    if (!isList(before)) return false;
    for (let at = 0; at < after.length; at++) if (!hasEveryKey(before[at], after[at])) return false;
  } else if (isRecord(after)) {
    if (!isRecord(before)) return false;
    for (const key in after) if (!Object.hasOwn(before, key) || !hasEveryKey(before[key], after[key])) return false;
  }
  return true;
}

/** New keys that are not in the schema. Some formats allow unknown keys, but a new one is probably a typo. */
function addedUnknownKeys(before: Document, after: Document): Diagnostic[] {
  if (hasEveryKey(before.value as Value, after.value as Value)) return [];
  const { schema, idKeys } = after.format;
  const change = schema && diff(before.value as Value, after.value as Value, { idKeys });
  const added = [...(change ? eachChange(change) : [])].flatMap((inner) =>
    inner.kind === 'record'
      ? inner.added.flatMap((key) => [...keysWithin([...inner.path, key], inner.after[key])])
      : [],
  );
  return diagnose(after, (report) => {
    for (const path of added) {
      const parent = path.slice(0, -1);
      const key = String(path.at(-1));
      const field = fieldAt(schema, parent, before.value);
      const { fields, namespace = '' } = field ? variantFor(field, valueAt(before.value, parent)) : {};
      if (!fields || !key.startsWith(namespace)) continue;
      if (Object.hasOwn(fields, key) || fieldAt(schema, path, after.value)) continue;
      report.warning(UNKNOWN_KEY, { path, key: true }, `${formatPath(path)} is not a key that fl knows.`, {
        suggestion: nearest(key, Object.keys(fields)),
      });
    }
  });
}

/** A game may load a file with a word instead of a number, but no edit should put one there. */
function isMistyped({ code, path }: Diagnostic, document: Document): boolean {
  return code === 'schema/wrong-type' && typeof valueAt(document.value, path) !== 'number';
}

/** Throws a `RefusalError` for a file with an unfinished merge, in which an edit would change only one version. */
export function refuseIfConflicted(document: Document): void {
  const conflicts = isMisread(document)
    ? document.diagnostics.filter(({ code }) => code === 'text/merge-conflict')
    : [];
  if (conflicts.length === 0) return;
  const message = `${document.path} contains an unfinished merge, so nothing was written. Finish the merge first.`;
  throw new RefusalError(message, conflicts, document);
}

/** Throws a `RefusalError` when an edit has added an error or an unknown key. */
export function refuseIfWorse(before: Document, after: Document): void {
  if (before === after) return;
  const matter = (document: Document) =>
    allDiagnostics(document).filter(
      (found) => found.severity === 'error' || found.code === UNKNOWN_KEY || isMistyped(found, document),
    );
  const now = matter(after);
  const reported = now.length > 0 ? addedDiagnostics(matter(before), now).slice(0, DEFAULT_LIMITS.diagnostics) : [];
  const added = reported.length > 0 ? reported : addedUnknownKeys(before, after);
  if (added.length === 0) return;
  const what = added.every(({ severity, code }) => severity !== 'error' && code === UNKNOWN_KEY)
    ? 'an unknown key'
    : 'an error';
  throw new RefusalError(
    `${before.path}: the edit would add ${what}, so nothing was written. Use --force to make it anyway.`,
    added,
    after,
  );
}

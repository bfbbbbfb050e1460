import * as v from 'valibot';
import type { Details } from '../diagnostics/findings';
import { nearest } from '../diagnostics/suggest';
import { formatPath, type Path, valueAt } from '../value/path';
import { getKey, isRecord, setKey, show, type Value, type ValueRecord } from '../value/value';
import type { Field } from './field';
import { variantFor } from './navigate';

/** The records, outside lists, in which a key is known. */
function placesFor(
  key: string,
  field: Field,
  value: Value | undefined,
  path: string[],
): { path: string[]; field: Field }[] {
  return Object.entries(variantFor(field, value).fields ?? {}).flatMap(([name, child]) => [
    ...(name === key && !child.ignored ? [{ path, field: child }] : []),
    ...placesFor(key, child, valueAt(value, [name]), [...path, name]),
  ]);
}

function move(root: object, from: Path, place: readonly string[]): void {
  const key = String(from.at(-1));
  const parent = valueAt(root, from.slice(0, -1)) as ValueRecord;
  let target = root as ValueRecord;
  for (const step of place) {
    if (getKey(target, step) === undefined) setKey(target, step, {});
    target = getKey(target, step) as ValueRecord;
  }
  setKey(target, key, getKey(parent, key));
  Reflect.deleteProperty(parent, key);
}

/** The remedy for an unknown key: the record that it belongs in, or else the known key that it is a typo of. */
export function adviseOnUnknownKey(schema: Field, root: Value, path: Path, parent: Field): Details {
  const key = String(path.at(-1));
  const places = placesFor(key, schema, root, []);
  const [place] = places;
  if (!place) {
    const siblings = valueAt(root, path.slice(0, -1)) as ValueRecord;
    const unused = Object.keys(parent.fields ?? {}).filter((known) => !Object.hasOwn(siblings, known));
    // A key with another unit, or none, differs more than a typo does and is at least as common.
    const stem = (name: string): string => name.replace(/_[a-z]{1,3}$/, '');
    const suggestion = nearest(key, unused) ?? unused.find((known) => stem(known) === stem(key) || stem(known) === key);
    const taken = suggestion ? undefined : nearest(key, Object.keys(parent.fields ?? {}));
    return {
      suggestion,
      hint: taken && `Did you mean ${show(taken)}? That key is already set, so keep only one of the two.`,
    };
  }
  const name = (record: Path): string => (record.length > 0 ? `into ${show(formatPath(record))}` : 'to the top level');
  const hint = `Move this key ${places.map((other) => name(other.path)).join(' or ')}.`;
  const way = place.path.map((_, depth) => valueAt(root, place.path.slice(0, depth + 1)));
  const isFree = places.length === 1 && valueAt(root, [...place.path, key]) === undefined;
  if (!isFree || !way.every((step) => step === undefined || isRecord(step))) return { hint };
  // Starting a record for it could leave that record's required keys missing.
  const safe = valueAt(root, place.path) !== undefined && v.is(place.field.schema, valueAt(root, path));
  return {
    hint,
    fix: { title: `Move ${key} to the right place`, safe, recipe: (draft) => move(draft as object, path, place.path) },
  };
}

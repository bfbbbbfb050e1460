import { type ByteEdit, EditError, type Value, valueAt } from '@fl/core';
import { type Change, entriesOf, isList, isRearranged, isRecord } from '@fl/core/format';
import { ReadError } from '../container/read-error';
import type { Context } from '../read/context';
import { Patch } from './patch';
import { PropertyWriter } from './property-writer';

const ONLY_PROPERTIES = 'only custom properties can be changed here. Make this change in Blender.';

export function writeBlend({ file, sources }: Context, root: Change): ByteEdit[] {
  file.renewBudget();
  const patch = new Patch(file);
  const writer = new PropertyWriter(patch);
  const visit = (change: Change): void => {
    if (change.kind === 'replace' || (change.kind === 'list' && isRearranged(change))) {
      throw new EditError(change.path, ONLY_PROPERTIES);
    }
    const [key] = change.kind === 'record' ? [...change.added, ...change.removed] : [];
    if (key !== undefined) throw new EditError([...change.path, key], ONLY_PROPERTIES);
    const source = sources.get(change.before);
    for (const [step, inner] of change.changed) {
      if (source && step === 'properties' && inner.kind === 'record') writer.write(source, inner);
      else visit(inner);
    }
  };
  try {
    visit(root);
  } catch (error) {
    throw error instanceof ReadError ? new EditError(root.path, `${error.message}.`) : error;
  }
  return patch.edits();
}

/** The first version with a type for true and false. */
const FIRST_WITH_FLAGS = 305;

function flagsAsInts(value: Value, isProperty: boolean): Value {
  if (typeof value === 'boolean') return isProperty ? Number(value) : value;
  if (!isList(value) && !isRecord(value)) return value;
  const entries: [string | number, Value][] = isList(value) ? [...value.entries()] : entriesOf(value);
  const items = entries.map(([key, item]) => flagsAsInts(item, isProperty || key === 'properties'));
  if (items.every((item, index) => Object.is(item, entries[index]?.[1]))) return value;
  return isList(value) ? items : Object.fromEntries(entries.map(([key], index) => [key, items[index]]));
}

/** Stores true and false as 1 and 0 where the file's own Blender does. A file that has flags all the same keeps them. */
export function normalizeBlend(value: Value, old: Value = {}): Value {
  const [major = 0, minor = 0] = String(valueAt(value, ['version']))
    .split('.')
    .map(Number);
  const hasNoFlags = 100 * major + minor < FIRST_WITH_FLAGS && flagsAsInts(old, false) === old;
  return hasNoFlags ? flagsAsInts(value, false) : value;
}

// How a writer refuses a value that its file has no form for.
import { nearest } from '../diagnostics/suggest';
import type { Change, ListChange, RecordChange } from '../value/diff';
import { EditError } from '../value/edit-error';
import type { Path } from '../value/path';
import { entriesOf, isList, isRecord, show, type Value, type ValueRecord } from '../value/value';

function refuse(value: Value | undefined, path: Path, wanted: string): never {
  throw new EditError(path, `it must be ${wanted}, but is ${show(value)}.`);
}

export function requireList(value: Value | undefined, path: Path): readonly Value[] {
  return isList(value) ? value : refuse(value, path, 'a list');
}

/** With `known`, any other key is refused too. */
export function requireRecord(value: Value | undefined, path: Path, known?: readonly string[]): ValueRecord {
  if (!isRecord(value)) refuse(value, path, 'a group of keys');
  const [key] = (known && entriesOf(value).find(([other]) => !known.includes(other))) ?? [];
  if (!known || key === undefined) return value;
  const near = nearest(key, known);
  const advice = near === undefined ? `The valid keys are ${known.join(', ')}.` : `Did you mean ${show(near)}?`;
  throw new EditError([...path, key], `this kind of file cannot store that key. ${advice}`);
}

/** The change of a list, which has to stay one. */
export function asListChange(change: Change): ListChange {
  return change.kind === 'list' ? change : refuse(change.after, change.path, 'a list');
}

/** The change of a record, which has to stay one. */
export function asRecordChange(change: Change): RecordChange {
  return change.kind === 'record' ? change : refuse(change.after, change.path, 'a group of keys');
}

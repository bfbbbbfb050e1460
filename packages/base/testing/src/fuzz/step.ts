import { type Path, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRecord, setKey } from '@fl/core/format';

/** One change to a value. */
export type Operation =
  | { kind: 'set' | 'insert'; path: Path; value: Value }
  | { kind: 'remove'; path: Path }
  | { kind: 'move'; path: Path; to: number };

/** Changes that are written together, by the document's method of that name. */
export interface Step {
  method: 'edit' | 'update';
  operations: Operation[];
}

/** A copy of a value's records and lists, with each scalar as `leaf` gives it. */
export function copyOf(value: unknown, leaf = (scalar: unknown, _: Path): unknown => scalar, path: Path = []): unknown {
  if (isList(value)) return value.map((item, index) => copyOf(item, leaf, [...path, index]));
  if (!isRecord(value)) return leaf(value, path);
  return Object.fromEntries(entriesOf(value).map(([key, child]) => [key, copyOf(child, leaf, [...path, key])]));
}

/** Changes a draft or a copy. An operation whose place has gone, as happens in shrinking, does nothing. */
export function operate(root: unknown, operation: Operation): void {
  const parent: unknown = valueAt(root, operation.path.slice(0, -1));
  const last = operation.path.at(-1);
  const value = 'value' in operation ? copyOf(operation.value) : undefined;
  if (typeof last === 'string' && isRecord(parent)) {
    if (operation.kind === 'remove') Reflect.deleteProperty(parent, last);
    else if (operation.kind !== 'move') setKey(parent, last, value);
  } else if (typeof last === 'number' && Array.isArray(parent)) {
    if (operation.kind === 'insert') parent.splice(last, 0, value);
    else if (last >= parent.length) return;
    else if (operation.kind === 'move') parent.splice(operation.to, 0, ...parent.splice(last, 1));
    else if (operation.kind === 'remove') parent.splice(last, 1);
    else parent[last] = value;
  }
}

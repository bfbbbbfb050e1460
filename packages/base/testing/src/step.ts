import { formatPath, type Path, type Value, valueAt } from '@fl/core';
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

/** A copy of a value's records and lists. */
export function copyOf(value: unknown): unknown {
  if (isList(value)) return value.map(copyOf);
  if (!isRecord(value)) return value;
  return Object.fromEntries(entriesOf(value).map(([key, child]) => [key, copyOf(child)]));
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

/** A value after an operation. It shares every part that the operation does not reach. */
export function applied(root: unknown, operation: Operation): unknown {
  if (!isList(root) && !isRecord(root)) return root;
  const copy = isList(root) ? [...root] : { ...root };
  const [step, ...rest] = operation.path;
  if (step === undefined || rest.length === 0) operate(copy, operation);
  else {
    const child = valueAt(root, [step]);
    if (child !== undefined) setKey(copy, String(step), applied(child, { ...operation, path: rest }));
  }
  return copy;
}

/** An operation as a message names it: `removing loadout[1]`. */
export function describe(operation: Operation): string {
  const verb = { set: 'setting', insert: 'inserting', remove: 'removing', move: 'moving' }[operation.kind];
  const destination = operation.kind === 'move' ? ` to index ${operation.to}` : '';
  return `${verb} ${formatPath(operation.path)}${destination}`;
}

/** An operation's path, and for a move its destination. */
export function placesOf(operation: Operation): Path[] {
  const { path } = operation;
  return operation.kind === 'move' ? [path, [...path.slice(0, -1), operation.to]] : [path];
}

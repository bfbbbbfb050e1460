// Equal items and equal comments cannot be told apart, so no check could say which of them went where.
import { type Document, equal, type Value, valueAt } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { findComments } from './locality/find-comments';
import { eachValue } from './paths';
import { applied, copyOf, type Operation, operate } from './step';

const MOST_ATTEMPTS = 20;

/** A number as a word of small letters, since digits in a comment may be renumbered. */
function lettersFor(number: number): string {
  return [...String(number)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
}

/** A value whose first number or string is changed. */
function varied(value: Value, attempt: number): Value {
  if (typeof value === 'number') return Math.trunc(value) + attempt;
  if (typeof value === 'string') return value.slice(0, -1) + lettersFor(attempt);
  if (!isList(value) && !isRecord(value)) return value;
  for (const [path, part] of eachValue(value)) {
    if (typeof part === 'number' || typeof part === 'string')
      return applied(value, { kind: 'set', path, value: varied(part, attempt) }) as Value;
  }
  return value;
}

/** A value like the given one that equals none of some others, if there is one. */
export function distinctFrom(value: Value, others: readonly Value[]): Value | undefined {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const candidate = attempt === 0 ? value : varied(value, attempt);
    if (!others.some((other) => equal(other, candidate))) return candidate;
  }
  return undefined;
}

/** `held` is every item that the operation's list has had during the step. */
function distinctOperation(operation: Operation, item: Value | undefined, held: Value[]): Operation | undefined {
  if (operation.kind === 'remove') return operation;
  if (operation.kind === 'move') return held.filter((other) => equal(other, item)).length > 1 ? undefined : operation;
  const value = distinctFrom(operation.value, held);
  if (value === undefined) return undefined;
  held.push(value);
  return { ...operation, value };
}

/** Operations that bring only distinct items into a list, and move only items that have no equal in theirs. */
export function withDistinctItems(root: unknown, operations: readonly Operation[]): Operation[] {
  const rehearsal = copyOf(root);
  const heldBy = new Map<object, Value[]>();
  return operations.flatMap((operation) => {
    const list = valueAt(rehearsal, operation.path.slice(0, -1));
    let distinct: Operation | undefined = operation;
    if (isList(list)) {
      const held = heldBy.get(list) ?? [...list];
      heldBy.set(list, held);
      distinct = distinctOperation(operation, valueAt(rehearsal, operation.path), held);
    }
    if (distinct) operate(rehearsal, distinct);
    return distinct ?? [];
  });
}

/** A file in which each comment of plain words has a last word of its own. */
export function withDistinctComments(document: Document): Document {
  const edits = [...findComments(document)].flatMap(({ start, end }, index) => {
    const [opening] = /^\W+[a-z][a-z\s]*?(?=\W*$)/i.exec(document.text.slice(start, end)) ?? [];
    if (opening === undefined) return [];
    const at = start + opening.length;
    return { start: at, end: at, text: ` ${lettersFor(index)}` };
  });
  const marked = document.apply(edits);
  return equal(marked.value, document.value) ? marked : document;
}

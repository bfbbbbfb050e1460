import type { Path, Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';

/** Every value below a value, with its path, parents first. */
export function* eachValue(root: unknown, path: Path = []): Generator<[Path, Value]> {
  for (const [step, child] of isList(root) ? root.entries() : isRecord(root) ? entriesOf(root) : []) {
    yield [[...path, step], child];
    if (typeof child === 'object') yield* eachValue(child, [...path, step]);
  }
}

/** A scalar that differs as little as can be: the last digit, the last letter, the other truth value. */
export function nudge(value: Value): Value | undefined {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return value.slice(0, -1) + (value.endsWith('x') ? 'y' : 'x');
  if (typeof value !== 'number' || !/^-?[\d.]{1,14}$/.test(String(value))) return undefined;
  return Number(String(value).replace(/\d$/, (digit) => (digit === '1' ? '2' : '1')));
}

/** The indexes of a list, or the keys of a record. */
export function stepsOf(value: unknown): (string | number)[] {
  if (isList(value)) return [...value.keys()];
  return isRecord(value) ? entriesOf(value).map(([key]) => key) : [];
}

/** Whether a path is another, or lies below it. */
export function isWithin(path: Path, outer: Path): boolean {
  return outer.length <= path.length && outer.every((step, depth) => step === path[depth]);
}

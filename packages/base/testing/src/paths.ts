import type { Path, Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';

function childrenOf(value: unknown): Iterable<[string | number, Value]> {
  if (isList(value)) return value.entries();
  return isRecord(value) ? entriesOf(value) : [];
}

/** Every value below a value, with its path, parents first. */
export function* eachValue(root: unknown, path: Path = []): Generator<[Path, Value]> {
  for (const [step, child] of childrenOf(root)) {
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

/** Whether a path is another, or is below it. */
export function isWithin(path: Path, outer: Path): boolean {
  return outer.length <= path.length && outer.every((step, depth) => step === path[depth]);
}

import { type Path, type Value, valueAt } from '@fl/core';
import { foldCase, isList, type PositionRule, type PositionUse } from '@fl/core/format';

/** `a[*].b[key]` as `a`, `[*]`, `b`, `[key]`. */
function stepsOf(pattern: string): string[] {
  return pattern.match(/\[[^\]]*\]|[^.[]+/g) ?? [];
}

/** The paths that a pattern represents. Keys after its last list need not exist. */
function expand(root: Value, steps: readonly string[]): Path[] {
  let paths: Path[] = [[]];
  for (const step of steps) {
    paths = paths.flatMap((path) => {
      if (step !== '[*]') return [[...path, step]];
      const list = valueAt(root, path);
      return isList(list) ? list.map((_, index) => [...path, index]) : [];
    });
  }
  return paths;
}

/** The paths of all items of the lists that a rule's `into` represents. */
export function itemsInto(into: string, root: Value): Path[] {
  return expand(root, stepsOf(`${into.replace(/\[\w+\]/g, '[*]')}[*]`));
}

/** The references that one rule describes. */
export function usesOf(rule: PositionRule, root: Value): PositionUse[] {
  const { at, into, when, fallback, none, clears, isIgnored } = rule;
  const listSteps = stepsOf(into);
  return expand(root, stepsOf(at)).flatMap((path) => {
    const number = valueAt(root, path) ?? fallback;
    const beside = (key: string): Value | undefined => valueAt(root, [...path.slice(0, -1), key]);
    if (typeof number !== 'number') return [];
    if (when && foldCase(String(beside(when.key))) !== foldCase(when.is)) return [];
    const indexes = path.filter((step) => typeof step === 'number');
    const list = listSteps.map((step) => {
      if (!step.startsWith('[')) return step;
      return Number(step === '[*]' ? indexes.shift() : beside(step.slice(1, -1)));
    });
    return { none, clears, isIgnored, path, number, target: [...list, number] } as PositionUse;
  });
}

/**
 * A copy without the numbers that point out of their own item. An item is then equal to its old self, whether or not
 * those were renumbered.
 */
export function withoutOutwardNumbers(rules: readonly PositionRule[], root: Value): Value {
  const outward = rules.filter(({ into }) => !into.includes('[*]'));
  const copy = outward.length > 0 ? structuredClone(root) : root;
  for (const { at } of outward) {
    for (const path of expand(copy, stepsOf(at))) {
      const parent = valueAt(copy, path.slice(0, -1));
      if (typeof parent === 'object' && parent !== null) Reflect.set(parent, String(path.at(-1)), 0);
    }
  }
  return copy;
}

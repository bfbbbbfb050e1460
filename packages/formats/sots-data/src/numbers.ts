// Rules about numbers that weapons, sections and techs share.
import { formatPath, type Path, type Value, valueAt } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import type { Code } from './codes';

/** Warns of each of some keys of a block that is below zero. `block` is the value at `path`. */
export function checkCosts<V>(block: unknown, path: Path, keys: readonly string[], report: Reporter<Code, V>): void {
  for (const key of keys) {
    const cost = valueAt(block, [key]);
    if (typeof cost !== 'number' || cost >= 0) continue;
    report.warning(
      'sots/negative-cost',
      [...path, key],
      `${formatPath([...path, key])} is ${cost}. A negative cost is probably a mistake.`,
      {
        hint: 'Remove the minus sign, or write 0 for something that is free.',
      },
    );
  }
}

/** Reports the first of some keys of a block whose value is below that of an earlier one. */
export function checkOrder<V>(
  block: unknown,
  path: Path,
  keys: readonly string[],
  report: Reporter<Code, V>['warning'],
): void {
  let previous: { key: string; value: number } | undefined;
  for (const key of keys) {
    const value = valueAt(block, [key]);
    if (typeof value !== 'number') continue;
    if (previous && value < previous.value) {
      const message = `${key} (${value}) is less than ${previous.key} (${previous.value}), so the range may not work as intended.`;
      report('sots/out-of-order', [...path, key], message, {
        hint: `Put these values in increasing order: ${keys.join(', ')}.`,
        related: [{ where: [...path, previous.key], message: 'The larger value is here.' }],
      });
      return;
    }
    previous = { key, value };
  }
}

/** The typos of the game's own files: by the keys that they are seen in, and then by their spelling. */
const SHIPPED_TYPOS: readonly [key: RegExp, spelling: RegExp][] = [
  [/^crew$/, /^false$/],
  [/^(force|torque)_/, /^o$/],
  [/_(azimuth|inclination)$/, /^0-\d+$/],
  [/./, /^[-+]?(\d+\.?\d*|\.\d+)[f\\;]$/],
];

/** The game loads files with these typos in a number, so they are no errors. What it reads them as is not known. */
export function tolerated(value: Value, path: Path): string | undefined {
  if (typeof value === 'object') return undefined;
  const isShipped = SHIPPED_TYPOS.some(([key, typo]) => key.test(String(path.at(-1))) && typo.test(String(value)));
  return isShipped ? 'The game loads files with this kind of typo, but it may read the wrong number.' : undefined;
}

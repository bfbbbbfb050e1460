// Usage: FORMAT FILE. Prints the `Cost` of checking the file and then thinning out its longest list.
import { readFileSync } from 'node:fs';
import type { Value } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { findFormat } from '@fl/toolkit';
import { costOf } from '../cost';

const LONG = 50;

/** The value without every tenth item of its long lists, or key of its long records. */
function thinned(value: Value | undefined): Value | undefined {
  const thin = <T>(items: readonly T[]): T[] => items.filter((_, nth) => nth % 10 !== 9);
  if (isList(value)) return value.length > LONG ? thin(value) : value.map((item) => thinned(item) ?? item);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.length > LONG ? thin(entries) : entries.map(([key, child]) => [key, thinned(child)]),
  );
}

const [id = '', file = ''] = process.argv.slice(2);
const format = await findFormat(id);
const bytes = readFileSync(file);
const cost = costOf(() => {
  const document = format.parse(bytes);
  return [
    document.diagnostics,
    format.symbols?.(document),
    format.stringify && document.update(thinned(document.value as Value)),
  ];
});
console.log(JSON.stringify(cost));

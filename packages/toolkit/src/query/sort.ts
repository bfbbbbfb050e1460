import { isRecord } from '@fl/core/format';
import { compareText, isNumeric } from './evaluate';
import { itemsOf, type Result } from './functions';

/** Numbers come before text, and empty cells come last in either direction. A list counts as its first item. */
export function compareCells(first: Result, second: Result, isDescending = false): number {
  const [a] = itemsOf(first);
  const [b] = itemsOf(second);
  const rankOf = (value: Result): number => {
    if (value === undefined || isRecord(value) || Number.isNaN(value)) return 2;
    return isNumeric(value) ? 0 : 1;
  };
  if (rankOf(a) !== rankOf(b) || rankOf(a) === 2) return rankOf(a) - rankOf(b);
  const order = isNumeric(a) && isNumeric(b) ? Number(a > b) - Number(a < b) : compareText(String(a), String(b));
  return isDescending ? -order : order;
}

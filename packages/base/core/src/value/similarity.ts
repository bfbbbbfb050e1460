import { equal, getKey, isList, isRecord, type Value } from './value';

/** Similarity is estimated from a sample, so that its cost does not grow with the items. */
const SAMPLED_PARTS = 24;
const SAMPLED_DEPTH = 3;

/** Scalars that differ count for less than any that are the same. */
const NEAR_SCALAR = 0.5;

function sharedEnds(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < shorter - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return (head + tail) / Math.max(a.length, b.length);
}

function mean(scores: number[], count: number): number {
  return count === 0 ? 1 : scores.reduce((sum, score) => sum + score, 0) / count;
}

/** How similar two values are, from 0 to 1. */
export function similarity(a: Value | undefined, b: Value | undefined, depth = 0): number {
  if (a === b) return 1;
  if (typeof a === 'string' && typeof b === 'string') return NEAR_SCALAR * sharedEnds(a, b);
  if (typeof a === 'number' && typeof b === 'number') {
    return NEAR_SCALAR * (1 - Math.abs(a - b) / (Math.abs(a) + Math.abs(b))) || 0;
  }
  if (isList(a) && isList(b)) {
    if (depth >= SAMPLED_DEPTH) return a.length === b.length ? 1 : 0;
    const scores = a.slice(0, SAMPLED_PARTS).map((item, index) => similarity(item, b[index], depth + 1));
    return mean(scores, Math.min(SAMPLED_PARTS, Math.max(a.length, b.length)));
  }
  if (isRecord(a) && isRecord(b)) {
    if (depth >= SAMPLED_DEPTH) return 1;
    let sum = 0;
    let count = 0;
    for (const key in a) {
      sum += similarity(a[key], getKey(b, key), depth + 1);
      if (++count === SAMPLED_PARTS) return sum / count;
    }
    for (const key in b) {
      if (Object.hasOwn(a, key)) continue;
      sum += similarity(undefined, b[key], depth + 1);
      if (++count === SAMPLED_PARTS) break;
    }
    return count === 0 ? 1 : sum / count;
  }
  return equal(a, b) ? 1 : 0;
}

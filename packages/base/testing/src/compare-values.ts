import { DateTime, equal, type Path } from '@fl/core';
import { getKey, isList, isRecord, isSamples } from '@fl/core/format';

/** One scalar, or one missing part, in which another reader's value differs from fl's. */
export interface ValueDifference {
  path: Path;
  ours: unknown;
  theirs: unknown;
}

/** How another reader's value is compared with fl's. */
export interface CompareOptions {
  /** The most that two numbers may differ by. 0 by default. */
  tolerance?: number | undefined;
  /** Compare only the keys that the other value has. */
  subset?: boolean | undefined;
  /** Accept no other form for a date, a very large integer, infinity, NaN or a line break. */
  exactTypes?: boolean | undefined;
}

/** What `compareValues` found. */
export interface ComparedValues {
  /** How many scalars and empty groups were compared. */
  values: number;
  differences: ValueDifference[];
}

const TAGS = ['$date', '$bigint', '$number'];
const NOT_FINITE: Readonly<Record<string, RegExp>> = {
  Infinity: /^\+?\.?inf(inity)?$/i,
  '-Infinity': /^-\.?inf(inity)?$/i,
  NaN: /^[-+]?\.?nan$/i,
};

/** A date or time without what languages print differently: the zone's name, and digits past the millisecond. */
function plainMoment(text: string): string {
  const plain = text.toUpperCase().replace(' ', 'T');
  const instant = /T.*(Z|[-+]\d\d:\d\d)$/.test(plain) ? Date.parse(plain) : Number.NaN;
  if (!Number.isNaN(instant)) return String(instant);
  return plain.replace(/\.(\d{1,3})\d*/, (_, digits: string) => `.${digits.padEnd(3, '0')}`).replace('.000', '');
}

const withLineFeeds = (text: string): string => text.replaceAll('\r\n', '\n');

/** Whether `theirs` is one of the usual ways to give a value that has no single form in JSON. */
function standsFor(theirs: unknown, ours: unknown): boolean {
  const tagged = isRecord(theirs) ? TAGS.map((tag) => getKey(theirs, tag)).find(Boolean) : undefined;
  const text = theirs instanceof Date ? String(theirs.toJSON()) : String(tagged ?? (isRecord(theirs) ? '' : theirs));
  if (ours instanceof DateTime) return plainMoment(text) === plainMoment(ours.text);
  if (typeof ours === 'bigint') return text === String(ours) || theirs === Number(ours);
  // TOML and others leave it to the parser which line ending a text of several lines gets.
  if (typeof ours === 'string') return typeof theirs === 'string' && withLineFeeds(ours) === withLineFeeds(theirs);
  if (typeof ours !== 'number') return false;
  if (Number.isFinite(ours)) return typeof theirs === 'bigint' && Number(theirs) === ours;
  return theirs === null || (NOT_FINITE[String(ours)]?.test(text) ?? false);
}

/** Compares a value that fl read with another reader's, one scalar at a time. `1` and `"1"` differ. */
export function compareValues(ours: unknown, theirs: unknown, options: CompareOptions = {}): ComparedValues {
  const { tolerance = 0, subset = false, exactTypes = false } = options;
  const result: ComparedValues = { values: 0, differences: [] };
  const walk = (a: unknown, b: unknown, path: Path): void => {
    if ((isList(a) || isSamples(a)) && (isList(b) || isSamples(b))) {
      if (a.length + b.length === 0) result.values++;
      for (let index = 0; index < Math.max(a.length, b.length); index++) walk(a[index], b[index], [...path, index]);
    } else if (isRecord(a) && isRecord(b)) {
      const keys = new Set([...Object.keys(b), ...(subset ? [] : Object.keys(a))]);
      if (keys.size === 0) result.values++;
      for (const key of keys) walk(getKey(a, key), getKey(b, key), [...path, key]);
    } else if (a !== undefined || b !== undefined) {
      result.values++;
      const isClose = typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= tolerance;
      const agrees = isClose || equal(a, b) || (!exactTypes && standsFor(b, a));
      if (!agrees) result.differences.push({ path, ours: a, theirs: b });
    }
  };
  walk(ours, theirs, []);
  return result;
}

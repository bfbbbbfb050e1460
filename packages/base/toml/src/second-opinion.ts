import { DateTime, equal, type Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { parse } from 'smol-toml';

/** Drops what the two readers may rightly differ on: how dates are held, and line endings inside strings. */
function comparable(value: unknown): unknown {
  if (value instanceof Date || value instanceof DateTime) return DateTime;
  if (typeof value === 'string') return value.replace(/\r+\n/g, '\n');
  if (isList(value)) return value.map(comparable);
  return isRecord(value) ? Object.fromEntries(entriesOf(value).map(([key, child]) => [key, comparable(child)])) : value;
}

function readIndependently(text: string): unknown {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch {
    return undefined;
  }
}

/** Has smol-toml read an edited file, to catch a bug that our reader and writer share. */
export function secondOpinion(text: string, value: Value, oldText: string): string | undefined {
  const read = readIndependently(text);
  if (equal(read, value) || equal(comparable(read), comparable(value))) return undefined;
  // It refuses a few valid files, such as one with a leap second, and then has no opinion to give.
  if (read === undefined && readIndependently(oldText) === undefined) return undefined;
  // It drops the quotes that end a multi-line string right after a line-ending backslash.
  if (/\\\s+"{4}/.test(text)) return undefined;
  return 'a second TOML reader gets a different value from the edited file.';
}

import type { Document, Value } from '@fl/core';
import { RefusalError } from '../errors';
import { parseSelector } from '../query/parse';
import { describeMiss, select } from '../query/select';
import type { Selector } from '../query/syntax';

/** As `getValue`, but `undefined` when there is none. */
export function valueIn(document: Document, selector: Selector): Value | undefined {
  const { places, isPlural } = select(document, selector);
  const found = places.map(({ value }) => value).filter((value) => value !== undefined);
  return found.length > 1 || (isPlural && found.length > 0) ? found : found[0];
}

/**
 * The value at a value path, or a list of all that it matches. Throws a `RefusalError` when there is none.
 *
 * @example
 * ```js
 * import { getValue, parse } from '@fl/toolkit';
 *
 * const document = await parse('[gun]\ncost = 40', { as: 'toml' });
 * console.log(getValue(document, 'gun.cost')); // → 40
 * ```
 */
export function getValue(document: Document, path = ''): Value {
  const selector = parseSelector(path);
  const value = valueIn(document, selector);
  if (value === undefined) throw new RefusalError(describeMiss(document, selector));
  return value;
}

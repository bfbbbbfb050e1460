import { type Document, type Value, valueAt } from '@fl/core';
import { RefusalError } from '../errors';
import { describeMiss, isPlural, parseSelector, select } from './value-path';

/** The value at a value path, or a list of all that it matches. Throws a `RefusalError` when there is none. */
export function getValue(document: Document, path = ''): Value {
  const selector = parseSelector(path);
  const found = select(document, document.value, selector)
    .map((place) => valueAt(document.value, place))
    .filter((value) => value !== undefined);
  const [first] = found;
  if (first === undefined) throw new RefusalError(describeMiss(document, selector));
  return found.length > 1 || isPlural(selector) ? found : first;
}

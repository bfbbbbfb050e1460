// Records and lists are safe to share once they are frozen. Typed arrays cannot be frozen.
import { equal, getKey, isList, isRecord, isSamples, setKey } from './value';

/** Whether a value has a typed array in it, and so may have been changed by whoever was given it. */
export function holdsSamples(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return isSamples(value) || Object.values(value).some(holdsSamples);
}

/** Whether two values are equal but for the numbers in their typed arrays. */
export function equalButForSamples(a: unknown, b: unknown): boolean {
  if (isSamples(a)) return isSamples(b);
  if (isList(a))
    return isList(b) && a.length === b.length && a.every((item, index) => equalButForSamples(item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return equal(a, b);
  return Object.keys({ ...a, ...b }).every((key) => equalButForSamples(getKey(a, key), getKey(b, key)));
}

function unshare(value: unknown, done: Map<object, object>): unknown {
  if (!isList(value) && !isRecord(value)) return value;
  const known = done.get(value);
  if (known) return known;
  let own: object = value;
  if (Object.isFrozen(value)) own = isList(value) ? [...value] : { ...value };
  done.set(value, own);
  for (const [key, child] of Object.entries(own)) {
    const unshared = typeof child === 'object' ? unshare(child, done) : child;
    if (!Object.is(unshared, child)) setKey(own, key, unshared);
  }
  return own;
}

/** Replaces the frozen parts of a new value, which it shares with a document, by copies that are the caller's to change. */
export function unshared<T>(value: T): T {
  return unshare(value, new Map()) as T;
}

import type { Samples } from '../value/value';
import type { Document } from './document';

const excerpts = new WeakMap<object, Samples>();

/**
 * Keeps the small part of a costly value that checks between files need, such as the edges of a tile. It goes along with
 * the document's analysis from another thread, but not into the cache, so its format must be able to compute it again.
 */
export function keepExcerpt<V>(document: Document<V>, excerpt: Samples): void {
  excerpts.set(document, excerpt);
}

/** What `keepExcerpt` kept. */
export function excerptOf<V>(document: Document<V>): Samples | undefined {
  return excerpts.get(document);
}

import type { Document, Path, Span } from '@fl/core';
import { extentOf } from './places';

/**
 * Where the value at a path is written, with its key. If it is not written, as a default is not, this gives the nearest
 * value around it that is. Use it for the `data-path` of an element of a picture.
 */
export function spanOfPath(document: Document, path: Path): Span {
  for (let length = path.length; length > 0; length--) {
    const node = document.node(path.slice(0, length));
    if (node) return extentOf(node);
  }
  return { start: 0, end: 0 };
}

import type { Document, Path, Span } from '@fl/core';
import { extentOf } from './places';

/**
 * The span of the value at a path, including its key. For a value that is not written, such as a default, it is the
 * span of the nearest parent that is. Use it for the `data-path` of an element in a picture.
 */
export function spanOfPath(document: Document, path: Path): Span {
  for (let length = path.length; length > 0; length--) {
    const node = document.node(path.slice(0, length));
    if (node) return extentOf(node);
  }
  return { start: 0, end: 0 };
}

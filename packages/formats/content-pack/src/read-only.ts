import { EditError, type Piece, type Span, type Value, valueAt } from '@fl/core';
import type { Reading } from '@fl/core/format';

/** The reading of an asset whose value is read-only. All of its properties are located at `header`. */
export function factsReading(parts: {
  value: Value;
  header: Span;
  unread: readonly Span[];
  pieces(): Iterable<Piece>;
  /** What to change the file with instead. */
  tool: string;
}): Reading {
  const { value, header, unread, pieces, tool } = parts;
  return {
    value,
    unread,
    pieces,
    locate: (path) => (valueAt(value, path) === undefined ? undefined : { kind: 'header', ...header }),
    isReadOnly: true,
    write({ path }) {
      throw new EditError(path, `fl can check this file, but cannot edit it. Change it with ${tool}.`);
    },
  };
}

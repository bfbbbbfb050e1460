import type { Value } from '@fl/core';

/** How a table came to exist, which decides what may add to it. */
export type Origin = 'root' | 'header' | 'implied' | 'dotted' | 'inline';

/** A table's value, and the nodes that it was read from. */
export class Table {
  readonly value: Record<string, Value> = {};
  origin: Origin;
  /** Its header or inline table; -1 when it has neither. */
  node: number;
  /** The key that first named it; -1 for the root and an inline table. */
  key: number;
  /** For a dotted table, how many keys of each pair lead to it. */
  depth = 0;
  /** The pairs whose last key lands here, in file order. Those that repeat a key are among them. */
  readonly pairs: number[] = [];
  /** Its tables and arrays of tables, other than inline ones. */
  tables: Map<string, Table | Table[]> | undefined;

  constructor(origin: Origin, node: number, key: number) {
    this.origin = origin;
    this.node = node;
    this.key = key;
  }

  /** This table and all those below it. */
  *descendants(): Generator<Table> {
    yield this;
    for (const child of this.tables?.values() ?? []) for (const table of [child].flat()) yield* table.descendants();
  }
}

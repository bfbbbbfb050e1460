// Nearly every row has one tab between its cells and nothing around them. Such a row is read straight from the tree.
import type { Path, Span, Value } from '@fl/core';
import type { Tree } from '@fl/core/format';
import type { CellType } from './cell-types';
import type { Cell } from './cells';
import { type Column, type Layout, type Line, type RecordKind, typeOf } from './layout';

const NUMBER = /[+-]?\d+/;
const DOTTED = /[+-]?\d[-+\d.]*/;

/** Cells that `arrange` would accept unchanged. */
const PLAIN_CELLS: Readonly<Record<CellType['kind'], RegExp>> = {
  integer: NUMBER,
  enum: NUMBER,
  flag: NUMBER,
  time: NUMBER,
  course: DOTTED,
  ammo: DOTTED,
  word: /[^\s"]+/,
  text: /[^\s"][^\t\r\n]*/,
};

const patterns = new WeakMap<Layout, RegExp>();

function patternOf(layout: Layout): RegExp {
  const known = patterns.get(layout);
  if (known) return known;
  const cells = layout.columns.map((column) => PLAIN_CELLS[typeOf(column, {}).kind].source);
  const pattern = new RegExp(cells.join('\\t'), 'y');
  patterns.set(layout, pattern);
  return pattern;
}

/** The layout of the record at a node, if its cells are plain. */
export function plainLayout(tree: Tree, node: number, { layouts }: RecordKind): Layout | undefined {
  const first = node + 2;
  const width = tree.after(node) - first;
  const layout = layouts.find(
    ({ columns, selector }) =>
      columns.length === width &&
      (selector === undefined || selector === typeOf(columns[0] as Column, {}).read(tree.spelling(first))),
  );
  if (!layout || tree.text[tree.start(node + 1)] === '"') return undefined;
  const pattern = patternOf(layout);
  pattern.lastIndex = tree.start(first);
  return pattern.test(tree.text) && pattern.lastIndex === tree.end(node) ? layout : undefined;
}

/** The values of a row's cells. */
export function readKeys({ columns }: Layout, textAt: (index: number) => string): Record<string, Value> {
  const keys: Record<string, Value> = {};
  for (let index = 0; index < columns.length; index++) {
    const column = columns[index] as Column;
    if ('key' in column) keys[column.key] = typeOf(column, keys).read(textAt(index));
  }
  return keys;
}

/** A row that gets an object for each cell only when a check or an edit asks for them. */
export class PlainRow {
  readonly start: number;
  readonly end: number;
  readonly kind: RecordKind;
  readonly tag: Span;
  readonly next: number;
  readonly layout: Layout;
  readonly path: Path;
  readonly keys: Record<string, Value>;
  readonly #tree: Tree;
  readonly #firstCell: number;
  #cells: Cell[] | undefined;

  constructor(tree: Tree, node: number, line: Line, layout: Layout, path: Path) {
    this.start = line.start;
    this.end = line.end;
    this.kind = line.kind;
    this.tag = line.tag;
    this.next = line.next;
    this.layout = layout;
    this.path = path;
    this.#tree = tree;
    this.#firstCell = node + 2;
    this.keys = readKeys(layout, (index) => tree.spelling(node + 2 + index));
  }

  get cells(): Cell[] {
    const tree = this.#tree;
    this.#cells ??= this.layout.columns.map((_, index) => {
      const node = this.#firstCell + index;
      return { start: tree.start(node), end: tree.end(node), text: tree.spelling(node), quoted: false };
    });
    return this.#cells;
  }
}

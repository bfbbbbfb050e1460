// The positions of the values in a save. They are only calculated for an edit or a diagnostic.
import type { Span } from '@fl/core';
import type { Place, Tree } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { fieldsOf, isRepeated, keyOf } from './read';
import { Kind } from './save.generated';
import { schema } from './schema';

/** Where a value and its parts are written. */
export interface Cell extends Place {
  parts: ReadonlyMap<string | number, Cell>;
}

export interface Line extends Span {
  name: string;
}

/** The places of a whole save. */
export interface Cells {
  root: Cell;
  lines: Line[];
}

const NO_PARTS: Cell['parts'] = new Map();

function fieldCell(tree: Tree, node: number, field: Field | undefined): Cell {
  const { start, end } = tree.span(node);
  if (field?.type !== 'list') return { kind: 'field', start, end, parts: NO_PARTS };
  const items = Array.from(tree.spelling(node).matchAll(/[^,]+/g), ({ index, 0: item }) => ({
    kind: 'field',
    start: start + index,
    end: start + index + item.length,
    parts: NO_PARTS,
  }));
  return { kind: 'list', start, end, parts: new Map(items.entries()) };
}

/** The cell of a value that follows its key. */
function keyedCell(tree: Tree, key: number, field: Field | undefined): Cell {
  return Object.assign(fieldCell(tree, key + 1, field), { key: tree.span(key) });
}

function unitsCell(tree: Tree, node: number, { item }: Field): Cell {
  const parts = new Map<string, Cell>();
  for (let name = node + 1; name < tree.after(node); name += 2)
    parts.set(tree.spelling(name), keyedCell(tree, name, item));
  return { kind: 'units', ...tree.span(node), parts };
}

function itemCell(tree: Tree, line: number): Cell {
  const kind = tree.kindName(line);
  const parts = new Map<string, Cell>();
  let node = line + 1;
  for (const [key, field] of Object.entries(fieldsOf(kind))) {
    parts.set(key, field.type === 'map' ? unitsCell(tree, node, field) : fieldCell(tree, node, field));
    node = tree.after(node);
  }
  return { kind, ...tree.span(line), parts };
}

export function cellsOf(tree: Tree): Cells {
  const parts = new Map<string, Cell>();
  const items = { story: [] as Cell[], theater: [] as Cell[] };
  const lines: Line[] = [];
  for (const line of tree.children(0)) {
    if (tree.kind(line) === Kind.broken) continue;
    const name = keyOf(tree, line);
    lines.push({ name, ...tree.span(line) });
    if (isRepeated(name)) items[name].push(itemCell(tree, line));
    else parts.set(name, keyedCell(tree, line + 1, childField(schema.root, name)));
  }
  for (const [name, cells] of Object.entries(items)) {
    const first = cells[0];
    const last = cells.at(-1);
    if (first && last)
      parts.set(name, { kind: 'lines', start: first.start, end: last.end, parts: new Map(cells.entries()) });
  }
  return { root: { kind: 'document', ...tree.span(0), parts }, lines };
}

import type { Span, Value } from '@fl/core';
import { type Place, type Reporter, setKey, type Tree } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import type { Code } from '../codes';
import { Kind } from './save.generated';
import { schema } from './schema';

/** A value, and where it and its parts are written. */
export interface Cell extends Place {
  value: Value;
  parts: ReadonlyMap<string | number, Cell>;
}

const NO_PARTS: Cell['parts'] = new Map();

export interface Line extends Span {
  name: string;
}

/** The keys that have one line for each item. */
export function isRepeated(key: string): key is 'story' | 'theater' {
  return key === 'story' || key === 'theater';
}

function listCell(kind: string, span: Span, items: readonly Cell[]): Cell {
  return { kind, ...span, value: items.map(({ value }) => value), parts: new Map(items.entries()) };
}

function recordCell(kind: string, { start, end }: Span, parts: Map<string, Cell>): Cell {
  const value = {};
  for (const [key, part] of parts) setKey(value, key, part.value);
  return { kind, start, end, value, parts };
}

function cellOf(text: string, { start, end }: Span, field: Field | undefined): Cell {
  const spelling = text.slice(start, end);
  if (field?.type === 'list') {
    const items = [...spelling.matchAll(/[^,]+/g)].map(({ index, 0: item }) =>
      cellOf(text, { start: start + index, end: start + index + item.length }, undefined),
    );
    return listCell('list', { start, end }, items);
  }
  const isNumber = field?.type === 'integer' && /^-?\d{1,15}$/.test(spelling);
  const isFlag = field?.type === 'flag' && /^[01]$/.test(spelling);
  return {
    kind: 'field',
    start,
    end,
    value: isNumber ? Number(spelling) : isFlag ? spelling === '1' : spelling,
    parts: NO_PARTS,
  };
}

function unitsCell(tree: Tree, node: number, field: Field): Cell {
  const counts = new Map<string, Cell>();
  for (let name = node + 1; name < tree.after(node); name += 2) {
    const count = cellOf(tree.text, tree.span(name + 1), field.item);
    counts.set(tree.spelling(name), Object.assign(count, { key: tree.span(name) }));
  }
  return recordCell('units', tree.span(node), counts);
}

function itemCell(tree: Tree, node: number): Cell {
  const kind = tree.kindName(node);
  const fields = childField(schema.root, kind)?.item?.fields ?? {};
  const parts = new Map<string, Cell>();
  let child = node + 1;
  for (const key in fields) {
    const field = fields[key] as Field;
    parts.set(key, field.type === 'map' ? unitsCell(tree, child, field) : cellOf(tree.text, tree.span(child), field));
    child = tree.after(child);
  }
  return recordCell(kind, tree.span(node), parts);
}

/** Reads a save. Of a key that is written twice, the last counts. */
export function readSave(tree: Tree, report: Reporter<Code>): { root: Cell; lines: Line[]; unread: Span[] } {
  const parts = new Map<string, Cell>();
  const items = { story: [] as Cell[], theater: [] as Cell[] };
  const lines: Line[] = [];
  const unread: Span[] = [];
  for (const node of tree.children(0)) {
    const span = tree.span(node);
    if (tree.kind(node) === Kind.broken) {
      const hint =
        'A line is key=value, story=id;armed;completed;baseline;trigger or theater=id;frontline;unlocked;side/unit=count,….';
      report.error('save/syntax', span, 'This is not a line of a saved campaign.', { hint });
      unread.push(span);
      continue;
    }
    const name = tree.kind(node) === Kind.setting ? tree.spelling(node + 1) : tree.kindName(node);
    lines.push({ name, ...span });
    if (isRepeated(name)) items[name].push(itemCell(tree, node));
    else
      parts.set(name, {
        ...cellOf(tree.text, tree.span(node + 2), childField(schema.root, name)),
        key: tree.span(node + 1),
      });
  }
  for (const [name, cells] of Object.entries(items)) {
    if (cells[0]) parts.set(name, listCell('lines', { start: cells[0].start, end: cells.at(-1)?.end ?? 0 }, cells));
  }
  return { root: recordCell('document', tree.span(0), parts), lines, unread };
}

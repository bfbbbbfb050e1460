import type { Path, Span } from '@fl/core';
import type { Place, Tree } from '@fl/core/format';
import { type Block, isBlock, isListPart, type Line, type List } from './layout';

/** Where a record was found. Lines are nodes of the tree. */
export interface PlacedBlock {
  /** As its layout's parts; `undefined` for one that is not in the file. */
  parts: (Placed | undefined)[];
  first: number;
  last: number;
}

/** Where a list was found. */
export interface PlacedList {
  header: number | undefined;
  items: (number | PlacedBlock)[];
  /** Lines among the items that could not be read. */
  skipped: number;
  first: number;
  last: number;
}

export type Placed = number | PlacedBlock | PlacedList;

export const firstLine = (placed: Placed): number => (typeof placed === 'number' ? placed : placed.first);
export const lastLine = (placed: Placed): number => (typeof placed === 'number' ? placed : placed.last);

export function spanOf(tree: Tree, placed: Placed): Span {
  return { start: tree.start(firstLine(placed)), end: tree.end(lastLine(placed)) };
}

/** The node of a line's field, if the line goes on that far. */
export function cellNode(tree: Tree, node: number, index: number): number | undefined {
  return node + 1 + index < tree.after(node) ? node + 1 + index : undefined;
}

/**
 * The index of the part that contains a key of a record. If several kinds of line can have the key, it is the last one
 * in the record, or else the first in the layout.
 */
export function partHolding(block: Block, placed: PlacedBlock | undefined, key: string | number | undefined): number {
  const nodeOf = (index: number): number => firstLine(placed?.parts[index] ?? 0);
  return block.parts.reduce((holder, part, index) => {
    const holds = isListPart(part) ? part.key === key : part.keys.includes(key as string);
    return holds && (holder < 0 || nodeOf(index) > nodeOf(holder)) ? index : holder;
  }, -1);
}

/** Whether other lines contain every key of a part, so that a record does without it. */
export function isSuperseded(block: Block, placed: PlacedBlock | undefined, index: number): boolean {
  const part = block.parts[index] as Line | List;
  if (!block.sharesKeys || isListPart(part)) return false;
  return part.keys.length > 0 && part.keys.every((key) => partHolding(block, placed, key) !== index);
}

function locateInLine(tree: Tree, line: Line, node: number, path: Path): Place | undefined {
  const nodes = line.cells.flatMap((cell, index) => {
    const found = path.every((step, depth) => cell.path[depth] === step) ? cellNode(tree, node, index) : undefined;
    const isLeftOut = found !== undefined && cell.optional && cell.type !== 'text' && tree.spelling(found) === '';
    return found === undefined || isLeftOut ? [] : [{ found, isWhole: cell.path.length === path.length }];
  });
  const first = nodes[0];
  const last = nodes.at(-1);
  if (!first || !last) return undefined;
  if (first.isWhole) return { kind: tree.kindName(first.found), ...tree.span(first.found) };
  if (path.length === 0) return { kind: tree.kindName(node), ...tree.span(node) };
  return { kind: 'fields', start: tree.start(first.found), end: tree.end(last.found) };
}

function locateInList(tree: Tree, list: List, placed: PlacedList, [index, ...rest]: Path): Place | undefined {
  if (index === undefined) return { kind: 'list', ...spanOf(tree, placed), key: tree.span(placed.first) };
  const item = typeof index === 'number' ? placed.items[index] : undefined;
  if (item === undefined) return undefined;
  return isBlock(list.item)
    ? locateInBlock(tree, list.item, item as PlacedBlock, rest)
    : locateInLine(tree, list.item, item as number, rest);
}

/** Where the value at a path below a record is written. */
export function locateInBlock(tree: Tree, block: Block, placed: PlacedBlock, path: Path): Place | undefined {
  if (path.length === 0) return { kind: 'block', ...spanOf(tree, placed) };
  const index = partHolding(block, placed, path[0]);
  const part = block.parts[index];
  const found = placed.parts[index];
  if (!part || found === undefined) return undefined;
  return isListPart(part)
    ? locateInList(tree, part, found as PlacedList, path.slice(1))
    : locateInLine(tree, part, found as number, path);
}

// The game follows counts where the gatherer follows keywords. These say where that makes a difference.
import type { Tree } from '@fl/core/format';
import type { Dialect } from './dialect';
import { type Block, isBlock, isListPart, type List, openerOf } from './layout';

/** The line after a node's; `tree.after(0)` at the end of the file. */
export function nextLine(tree: Tree, node: number, { kinds }: Dialect): number {
  const next = tree.after(node);
  return next < tree.after(0) && tree.kind(next) === kinds.ignored ? tree.after(next) : next;
}

/** A line's kind; `undefined` at the end of the file. */
export const kindAt = (tree: Tree, node: number): number | undefined =>
  node < tree.after(0) ? tree.kind(node) : undefined;

export const declaredBy = (tree: Tree, header: number): number => Number(tree.spelling(header + 1));

const lastLines = new WeakMap<Tree, Map<number, number>>();

/** The last line of a kind in the file, if there is one. */
export function lastLineOfKind(tree: Tree, kind: number): number | undefined {
  const byKind = lastLines.get(tree) ?? new Map(tree.children(0).map((line) => [tree.kind(line), line]));
  lastLines.set(tree, byKind);
  return byKind.get(kind);
}

/** The first line of a kind from `from` on, unless one of the kind `barrier` comes first. */
function findLine(tree: Tree, from: number, kind: number, barrier?: number): number | undefined {
  for (let node = from; node < tree.after(0) && tree.kind(node) !== barrier; node = tree.after(node)) {
    if (tree.kind(node) === kind) return node;
  }
  return undefined;
}

function lastCountedLine(
  tree: Tree,
  dialect: Dialect,
  block: Block,
  from: number,
  barrier?: number,
): number | undefined {
  const list = block.parts.at(-1);
  if (!list || !isListPart(list)) return undefined;
  let node = findLine(tree, from, list.header.kind, barrier);
  if (node === undefined) return undefined;
  const declared = declaredBy(tree, node);
  const { kind } = openerOf(list);
  for (let count = 0; count < declared; count++) {
    const next = nextLine(tree, node, dialect);
    if (!isBlock(list.item) && kindAt(tree, next) !== kind) return undefined;
    node = findLine(tree, next, kind);
    if (node === undefined) return undefined;
  }
  return declared > 0 && isBlock(list.item) ? lastCountedLine(tree, dialect, list.item, tree.after(node), kind) : node;
}

/** The first line that the counts do not reach, if the game stops there. */
export function firstUncountedLine(tree: Tree, dialect: Dialect, block: Block): number | undefined {
  const last = dialect.endsAtCount ? lastCountedLine(tree, dialect, block, 1) : undefined;
  const next = last === undefined ? tree.after(0) : nextLine(tree, last, dialect);
  return next < tree.after(0) ? next : undefined;
}

/** The lines below a table's header that the game reads as empty items, each with its index. */
export function placeholdersOf(
  tree: Tree,
  dialect: Dialect,
  owner: Block,
  list: List,
  header: number,
): Map<number, number> {
  const placeholders = new Map<number, number>();
  const { kind, ifReplaced } = openerOf(list);
  if (ifReplaced === undefined) return placeholders;
  const declared = declaredBy(tree, header);
  let node = nextLine(tree, header, dialect);
  for (let position = 0; position < declared; position++) {
    const found = kindAt(tree, node);
    // The count is too high, which is a problem of its own.
    if (found === undefined || (found !== kind && owner.partOf[found] !== undefined)) return new Map();
    if (found !== kind) placeholders.set(node, position);
    node = nextLine(tree, node, dialect);
  }
  // An item that is pushed out of the table stops a game that skips nothing.
  return !dialect.skipsUnknownLines && kindAt(tree, node) === kind ? new Map() : placeholders;
}

import { nameOf, pathPrefixes } from '../paths';
import type { Overview, Tally } from '../protocol';
import { emptyTally, SEVERITIES } from '../tally';

/** A file, or a folder or archive with what is in it. */
export interface TreeNode {
  name: string;
  path: string;
  children: TreeNode[];
}

/** A node as it is listed. */
export interface Row {
  node: TreeNode;
  parent: Row | undefined;
  depth: number;
  /** Its place among the siblings that are listed, from 1, and their number. */
  position: number;
  siblings: number;
  isOpen: boolean;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Folders come before files, and `2` before `10`. */
export function buildTree(paths: readonly string[]): TreeNode[] {
  const top: TreeNode[] = [];
  const nodes = new Map<string, TreeNode>();
  for (const file of paths) {
    let siblings = top;
    for (const path of pathPrefixes(file)) {
      let node = nodes.get(path);
      if (!node) {
        node = { name: nameOf(path), path, children: [] };
        nodes.set(path, node);
        siblings.push(node);
      }
      siblings = node.children;
    }
  }
  const order = (a: TreeNode, b: TreeNode) =>
    Math.sign(b.children.length) - Math.sign(a.children.length) || byName(a.name, b.name);
  for (const { children } of nodes.values()) children.sort(order);
  return top.sort(order);
}

/** The problems of each path together with those of everything below it. */
export function rollUp(tallies: Overview['tallies']): Map<string, Tally> {
  const totals = new Map<string, Tally>();
  for (const [file, own] of tallies) {
    for (const path of pathPrefixes(file)) {
      const total = totals.get(path) ?? emptyTally();
      for (const severity of SEVERITIES) total[severity] += own[severity];
      totals.set(path, total);
    }
  }
  return totals;
}

/** The rows to list: of the nodes that are wanted, those whose folders are all open. */
export function listRows(
  top: readonly TreeNode[],
  isWanted: (path: string) => boolean,
  isOpen: (path: string) => boolean,
): Row[] {
  const rows: Row[] = [];
  const pending: Row[] = [];
  const enqueue = (all: readonly TreeNode[], parent?: Row): void => {
    const nodes = all.filter(({ path }) => isWanted(path));
    const depth = parent ? parent.depth + 1 : 0;
    for (const [index, node] of [...nodes.entries()].reverse()) {
      const opened = node.children.length > 0 && isOpen(node.path);
      pending.push({ node, parent, depth, position: index + 1, siblings: nodes.length, isOpen: opened });
    }
  };
  enqueue(top);
  for (let row = pending.pop(); row; row = pending.pop()) {
    rows.push(row);
    if (row.isOpen) enqueue(row.node.children, row);
  }
  return rows;
}

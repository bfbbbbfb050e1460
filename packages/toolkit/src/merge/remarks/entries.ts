import { type Document, type Path, type Span, type SyntaxNode, type Value, valueAt } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { type Step, stepsOf } from '../values/part';

/** Where a key with its value, or a list item, is written. */
export interface Entry extends Span {
  path: Path;
  /** It contains other entries. */
  isGroup: boolean;
}

export const startOf = ({ key, start }: SyntaxNode): number => Math.min(key?.start ?? start, start);

/** A list that is only its items, as a repeated key or the rows of a table are, has no text to comment on. */
function isOnlyItems(list: SyntaxNode, first: SyntaxNode | undefined): boolean {
  if (!first) return list.key === undefined;
  return list.key ? first.key !== undefined : startOf(first) === list.start || list.start === 0;
}

/**
 * Whether a value is a scalar or a row, so that no comment can be among its parts. A table's node may be only
 * its header.
 */
function isOneLine(document: Document, node: SyntaxNode, path: Path, lastStep: Step | undefined): boolean {
  if (lastStep === undefined) return true;
  return !/[\r\n{]/.test(node.text) && (document.node([...path, lastStep])?.end ?? node.end) <= node.end;
}

/**
 * The entries of a text, in file order and outermost first. `overridden` are the occurrences of a repeated key that do
 * not count, each with the path of the one that does.
 */
export function findEntries(document: Document): { entries: Entry[]; overridden: Entry[] } {
  const entries: Entry[] = [];
  const overridden: Entry[] = [];

  function visit(path: Path, value: Value | undefined): SyntaxNode | undefined {
    const node = document.node(path);
    const steps = stepsOf(value);
    if (node && path.length > 0 && !isList(value) && isOneLine(document, node, path, steps.at(-1))) {
      entries.push({ path, start: startOf(node), end: node.end, isGroup: false });
      return node;
    }
    const nodes = steps.map((step) => visit([...path, step], valueAt(value, [step])));
    if (!node) return undefined;
    if (path.length > 0 && !(isList(value) && isOnlyItems(node, nodes[0])))
      entries.push({ path, start: startOf(node), end: node.end, isGroup: steps.length > 0 });
    if (isRecord(value) && node.children.length > steps.length) {
      const winners = new Map(steps.map((step, at) => [step, nodes[at]]));
      for (const child of node.children) {
        const key = child.name ?? '';
        const winner = isList(valueAt(value, [key])) ? undefined : winners.get(key);
        if (winner && winner.start !== child.start)
          overridden.push({ path: [...path, key], start: startOf(child), end: child.end, isGroup: false });
      }
    }
    return node;
  }

  visit([], document.value as Value);
  return { entries: entries.sort((a, b) => a.start - b.start || a.path.length - b.path.length), overridden };
}

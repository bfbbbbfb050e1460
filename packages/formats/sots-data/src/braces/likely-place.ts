// A parser notices a missing or extra brace only when the braces run out. The indentation shows what the author meant.
import { startsLine } from '@fl/core/format';
import { visualColumn } from '@fl/core/internal';
import type { Entries } from './entries';

/** The column of a node that starts its line. Any other says nothing about nesting, and compares as false. */
function indentOf({ tree }: Entries, node: number | undefined): number {
  if (node === undefined || !startsLine(tree.text, tree.start(node))) return Number.NaN;
  return visualColumn(tree.text, tree.start(node));
}

function closerOf(entries: Entries, entry: number | undefined): number | undefined {
  const block = entry === undefined ? undefined : entries.block(entry);
  return block === undefined ? undefined : entries.closer(block);
}

/** How much deeper a block's closing brace is indented than its name. */
function closerShift(entries: Entries, entry: number | undefined): number {
  return indentOf(entries, closerOf(entries, entry)) - indentOf(entries, entry);
}

function childrenOf(entries: Entries, entry: number): number[] {
  return entries.of(entries.value(entry));
}

/** The block that is most likely missing its `}`, and the node before which that belongs; none means the end of the file. */
export function likelyUnclosed(entries: Entries, entry: number): { entry: number; before: number | undefined } {
  const children = childrenOf(entries, entry);
  const own = indentOf(entries, entry);
  const isIndented = indentOf(entries, children[0]) > own;
  // A name that is at the margin while its brace is indented is only untidy.
  const isOutdented = (child: number) =>
    indentOf(entries, child) <= own && !(indentOf(entries, entries.block(child)) > own);
  const outdented = isIndented ? children.findIndex(isOutdented) : -1;
  const last = children.at(outdented < 0 ? -1 : outdented - 1);
  // A child that is closed by an outdented brace has taken its parent's.
  if (last !== undefined && closerShift(entries, last) < 0) return likelyUnclosed(entries, last);
  return { entry, before: children[outdented] ?? closerOf(entries, entry) };
}

/** The `}` that most likely closed its block too early, given the top-level entries before a surplus one. */
export function likelySurplus(entries: Entries, before: readonly number[]): number | undefined {
  let suspect = before.findLast((entry) => entries.block(entry) !== undefined && indentOf(entries, entry) === 0);
  let closer: number | undefined;
  while (suspect !== undefined && closerShift(entries, suspect) > 0) {
    closer = closerOf(entries, suspect);
    suspect = childrenOf(entries, suspect).findLast((child) => closerShift(entries, child) > 0);
  }
  return closer;
}

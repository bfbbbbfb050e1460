import { indentAt, type Reporter, skipBlanksBack, type Tree } from '@fl/core/format';
import type { Code } from '../codes';
import { Kind } from '../tfem.generated';

/**
 * The block that most likely lost its closing brace. Every block around it takes the brace of the next one out, so it
 * is the first to end with one that is further left than the block's own line, or with none.
 */
function findUnclosed(tree: Tree): number | undefined {
  const { text } = tree;
  const open: number[] = [];
  let suspect: number | undefined;
  for (let node = 1; node < tree.after(0); node++) {
    if (tree.kind(node) === Kind.block) open.push(node);
    if (tree.kind(node) !== Kind.closeBrace) continue;
    const block = open.pop() ?? 0;
    const at = tree.start(node);
    const isOnOwnLine = suspect === undefined && /[\r\n]/.test(text.charAt(skipBlanksBack(text, at) - 1));
    if (isOnOwnLine && indentAt(text, at).length < indentAt(text, tree.start(block)).length) suspect = block;
  }
  return open.length > 0 ? (suspect ?? open.at(-1)) : undefined;
}

/** Whether a map's braces pair up. If not, its lists end in the wrong places. Reports a block that is left open. */
export function checkBraces(tree: Tree, report: Reporter<Code>): boolean {
  const statements = tree.children(0);
  const last = tree.child(statements.at(-1) ?? 0, Kind.block);
  const unclosed =
    last === undefined || tree.child(last, Kind.closeBrace) !== undefined ? undefined : findUnclosed(tree);
  if (unclosed === undefined) return statements.every((node) => tree.kind(node) !== Kind.strayBrace);
  const start = tree.start(unclosed);
  report.error(
    'tfem/unclosed-block',
    { start, end: start + 1 },
    'This block is never closed, so the rest of the file is read as part of it.',
    {
      hint: 'Add the missing }. It may belong to a block inside this one.',
    },
  );
  return false;
}

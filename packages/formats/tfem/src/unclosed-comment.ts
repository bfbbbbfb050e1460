import type { Reporter, Tree } from '@fl/core/format';

/**
 * Where a block comment starts that runs to the end of the file. It can only lie after the last node. In Dark Forces'
 * files one `opensAnywhere`, even inside a line comment.
 */
export function findUnclosedComment(tree: Tree, { opensAnywhere }: { opensAnywhere: boolean }): number | undefined {
  const comments = opensAnywhere ? /\/\*.*?\*\/|(\/\*.*)/gs : /(?:#|\/\/)[^\r\n]*|\/\*.*?\*\/|(\/\*.*)/gs;
  const last = tree.after(0) - 1;
  const from = last === 0 ? 0 : tree.end(last);
  for (const { 1: unclosed, index } of tree.text.slice(from).matchAll(comments)) if (unclosed) return from + index;
  return undefined;
}

/** Reports such a comment, which would otherwise hide the rest of a map in silence. */
export function reportUnclosedComment(report: Reporter<'map/unclosed-comment'>, start: number | undefined): void {
  if (start === undefined) return;
  const message = 'This comment is never closed, so the rest of the file is skipped.';
  report.warning('map/unclosed-comment', { start, end: start + 2 }, message, { hint: 'Add */ where it should end.' });
}

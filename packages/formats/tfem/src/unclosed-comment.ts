import type { Span } from '@fl/core';
import type { Reporter, Tree } from '@fl/core/format';

/** In Dark Forces' files a block comment `opensAnywhere`, even inside a line comment. */
interface CommentRules {
  opensAnywhere: boolean;
}

/** Where a block comment starts that is still open at the end of a stretch with no node in it. */
export function findOpenComment(
  text: string,
  { start, end }: Span,
  { opensAnywhere }: CommentRules,
): number | undefined {
  const comments = opensAnywhere ? /\/\*.*?\*\/|(\/\*.*)/gs : /(?:#|\/\/)[^\r\n]*|\/\*.*?\*\/|(\/\*.*)/gs;
  for (const { 1: unclosed, index } of text.slice(start, end).matchAll(comments)) if (unclosed) return start + index;
  return undefined;
}

/** Reports a comment that runs to the end of the file, which would otherwise hide the rest of a map in silence. */
export function checkLastComment(tree: Tree, report: Reporter<'map/unclosed-comment'>, rules: CommentRules): void {
  const last = tree.after(0) - 1;
  const start = findOpenComment(tree.text, { start: last === 0 ? 0 : tree.end(last), end: tree.text.length }, rules);
  if (start === undefined) return;
  const message = 'This comment is never closed, so the rest of the file is skipped.';
  report.warning('map/unclosed-comment', { start, end: start + 2 }, message, {
    hint: 'Add */ where the comment should end.',
  });
}

import { show, type Tree, typingHint } from '@fl/core/format';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';

const CLOSE_LONG = 'Close it with ]], with as many = between the brackets as it opens with.';

/** The tokens that are never closed. */
export const UNCLOSED = new Map<number, { what: string; hint: string }>([
  [
    Kind.unclosedString,
    { what: 'string', hint: 'Close it on the same line, or write a text of several lines between [[ and ]].' },
  ],
  [Kind.unclosedLong, { what: 'long string', hint: CLOSE_LONG }],
  [Kind.unclosedComment, { what: 'comment', hint: CLOSE_LONG }],
]);

const ESCAPE = /\\(?:([abfnrtvz\\"'\r\n]|x[\da-fA-F]{2})|(\d{1,3})|u\{([\da-fA-F]+)\}|[\s\S])/gu;
const LARGEST_BYTE = 255;
const LARGEST_CODE_POINT = 0x7fffffff;

function escapeProblem(tree: Tree, node: number): Problem | undefined {
  const spelling = tree.spelling(node);
  if (!spelling.includes('\\')) return undefined;
  for (const { 0: written, 1: simple, 2: byte, 3: codePoint, index } of spelling.matchAll(ESCAPE)) {
    if (simple || Number(byte) <= LARGEST_BYTE || Number(`0x${codePoint}`) <= LARGEST_CODE_POINT) continue;
    const start = tree.start(node) + index;
    return {
      code: 'script/bad-escape',
      span: { start, end: start + written.length },
      message: 'This is not a valid escape in Lua, so the script does not load.',
      hint: 'Write \\\\ for a backslash. For a character code, write \\0 to \\255, \\xFF or \\u{20AC}.',
    };
  }
  return undefined;
}

function lookalikeProblem(tree: Tree, node: number): Problem | undefined {
  if (tree.text.charCodeAt(tree.start(node)) <= 0x7f) return undefined;
  const span = tree.span(node);
  const hint = typingHint(tree.text.slice(span.start, span.end + 2));
  if (!hint) return undefined;
  return {
    code: 'text/lookalike',
    span,
    message: 'This character is not valid in Lua code, so the script does not load.',
    hint,
  };
}

/** The problem with a token itself, regardless of its position. */
export function tokenProblem(tree: Tree, node: number): Problem | undefined {
  switch (tree.kind(node)) {
    case Kind.string:
      return escapeProblem(tree, node);
    case Kind.symbol:
      return lookalikeProblem(tree, node);
    case Kind.badNumber:
      return {
        code: 'script/bad-number',
        span: tree.span(node),
        message: `${show(tree.spelling(node))} is not a number, so the script does not load.`,
        hint: 'Write it like 12, 0.5, 1e-3 or 0xFF, with no unit. Put a space between a number and "..".',
      };
    case Kind.shebang:
      return {
        code: 'script/syntax',
        span: tree.span(node),
        message: 'The game does not skip a first line that starts with "#", so the script does not load.',
        hint: 'Delete the line, or start it with -- to make it a comment.',
      };
    default: {
      const unclosed = UNCLOSED.get(tree.kind(node));
      if (!unclosed) return undefined;
      const start = tree.start(node);
      const message = `This ${unclosed.what} is never closed, so the script does not load.`;
      return { code: 'script/unclosed', span: { start, end: start + 1 }, message, hint: unclosed.hint };
    }
  }
}

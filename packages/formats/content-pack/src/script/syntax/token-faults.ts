import { show, type Tree, typingHint } from '@fl/core/format';
import type { Fault } from '../fault';
import { Kind } from '../lua.generated';

const CLOSE_LONG = 'Close it with ]], with as many = between the brackets as it opens with.';

/** The tokens that run on for want of their end. */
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

function escapeFault(tree: Tree, node: number): Fault | undefined {
  const spelling = tree.spelling(node);
  if (!spelling.includes('\\')) return undefined;
  for (const { 0: written, 1: simple, 2: byte, 3: codePoint, index } of spelling.matchAll(ESCAPE)) {
    if (simple || Number(byte) <= LARGEST_BYTE || Number(`0x${codePoint}`) <= LARGEST_CODE_POINT) continue;
    const start = tree.start(node) + index;
    return {
      code: 'script/bad-escape',
      span: { start, end: start + written.length },
      message: 'Lua has no such escape, so the script does not load.',
      hint: 'Write \\\\ for a backslash. A character by its number is \\0 to \\255, \\xFF or \\u{20AC}.',
    };
  }
  return undefined;
}

function lookalikeFault(tree: Tree, node: number): Fault | undefined {
  if (tree.text.charCodeAt(tree.start(node)) <= 0x7f) return undefined;
  const span = tree.span(node);
  const hint = typingHint(tree.text.slice(span.start, span.end + 2));
  if (!hint) return undefined;
  return { code: 'text/lookalike', span, message: 'Lua has no such symbol, so the script does not load.', hint };
}

/** What is wrong with a token in itself, wherever it stands. */
export function tokenFault(tree: Tree, node: number): Fault | undefined {
  switch (tree.kind(node)) {
    case Kind.string:
      return escapeFault(tree, node);
    case Kind.symbol:
      return lookalikeFault(tree, node);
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

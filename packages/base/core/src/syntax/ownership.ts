import {
  endsLine,
  indentAt,
  lineEnd,
  lineStart,
  nextLineStart,
  previousLineStart,
  skipBlanks,
  startsLine,
  visualColumn,
} from '../text/lines';
import type { Span } from '../text/span';

/** How a syntax writes comments. */
export interface CommentStyle {
  /** What starts a comment that runs to the end of its line. */
  markers: readonly string[];
  /** What opens and closes a block comment. */
  block?: readonly [open: string, close: string];
  /** Whether a comment carries meaning, as a tombstone does, and so belongs to no entry. */
  standsAlone?(comment: string): boolean;
}

/** A comment indented this far past its entry reads as the rest of a trailing comment, even when out of column. */
const CONTINUATION_INDENT = 8;

/** Whether a line comment starts at `offset`. */
export function isCommentAt(text: string, offset: number, style: CommentStyle): boolean {
  return style.markers.some((marker) => text.startsWith(marker, offset));
}

/** The comments that fill the rest of the line from `offset`: empty when there are none, `undefined` when code follows. */
export function trailingComment(text: string, offset: number, style: CommentStyle): Span | undefined {
  const start = skipBlanks(text, offset);
  let at = start;
  while (style.block && text.startsWith(style.block[0], at)) {
    const close = text.indexOf(style.block[1], at + style.block[0].length);
    if (close < 0) return undefined;
    at = skipBlanks(text, close + style.block[1].length);
  }
  return endsLine(text, at) || isCommentAt(text, at, style) ? { start, end: lineEnd(text, at) } : undefined;
}

/** The start of the line after a trailing comment and the lines that continue it in its column. */
function afterComment(text: string, comment: Span, style: CommentStyle): number {
  let next = nextLineStart(text, comment.end);
  if (comment.start === comment.end) return next;
  const indent = visualColumn(text, lineStart(text, comment.start) + indentAt(text, comment.start).length);
  const column = Math.min(visualColumn(text, comment.start), indent + CONTINUATION_INDENT);
  for (let at = skipBlanks(text, next); isCommentAt(text, at, style); at = skipBlanks(text, next)) {
    if (visualColumn(text, at) < column || style.standsAlone?.(text.slice(at, lineEnd(text, at)))) break;
    next = nextLineStart(text, at);
  }
  return next;
}

/** The start of the line after an entry that ends at `offset`, past its trailing comment; `undefined` when code follows. */
export function endOfLines(text: string, offset: number, style: CommentStyle): number | undefined {
  const comment = trailingComment(text, offset, style);
  return comment && afterComment(text, comment, style);
}

function commentLineAbove(text: string, start: number, floor: number, style: CommentStyle): number | undefined {
  const above = previousLineStart(text, start);
  if (above < floor) return undefined;
  const line = text.slice(above, lineEnd(text, above)).trim();
  if (isCommentAt(line, 0, style)) return style.standsAlone?.(line) ? undefined : above;
  if (!style.block || !line.endsWith(style.block[1])) return undefined;
  const open = floor + text.slice(floor, start).lastIndexOf(style.block[0]);
  return open >= floor && startsLine(text, open) && lineStart(text, open) >= floor ? lineStart(text, open) : undefined;
}

/** The start of the comment lines that end at the line start `below`, and begin no earlier than `floor`. */
export function startOfComments(text: string, below: number, floor: number, style: CommentStyle): number {
  let start = below;
  while (start > floor) {
    const above = commentLineAbove(text, start, floor, style);
    if (above === undefined) break;
    start = above;
  }
  return start;
}

/**
 * The start of the comments directly above the line of `offset`, or of that line when there are none. `previousEnd` is
 * where the code before it ends, or 0. Comments that open the file are its header, and belong to no entry.
 */
export function startOfLines(text: string, offset: number, previousEnd: number, style: CommentStyle): number {
  const own = lineStart(text, offset);
  const floor =
    previousEnd > 0 && lineStart(text, previousEnd) < previousEnd
      ? (endOfLines(text, previousEnd, style) ?? previousEnd)
      : previousEnd;
  const start = startOfComments(text, own, floor, style);
  return start === 0 ? own : start;
}

/** The whole lines that go with an entry: its own, and its comments. `undefined` when it shares a line with other code. */
export function ownedLines(text: string, entry: Span, previousEnd: number, style: CommentStyle): Span | undefined {
  const end = startsLine(text, entry.start) ? endOfLines(text, entry.end, style) : undefined;
  return end === undefined ? undefined : { start: startOfLines(text, entry.start, previousEnd, style), end };
}
